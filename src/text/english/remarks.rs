use super::{English, against, count, mention, seed, whose};
use crate::play::{Haul, Hint, Landing, Merit, Player, Preview, Refusal, Remark, Seating};
use crate::rules::{Place, Rules};
use crate::text::{Phrasebook, list, series};

pub const OVER: &str = "Game over.";
const EACH_TAKES: &str = "each side takes the seeds in its own row";

pub fn remark(rules: Rules, remark: &Remark) -> String {
    let seed = seed(rules);
    match *remark {
        Remark::NewGame(variant) => format!("New game: {}.", English.variant_name(variant)),
        Remark::LinkOpened(variant) => format!("Link opened: {}.", English.variant_name(variant)),
        Remark::BroughtBack(variant) => format!("Game resumed: {}.", English.variant_name(variant)),
        Remark::SetAside => "The previous game has been set aside.".into(),
        Remark::NewOpponent(opponent) => format!("The game goes on {}.", against(opponent)),
        Remark::Undone(number) => format!("Move undone (pit {number})."),
        Remark::ChangedElsewhere => "The game has changed in another tab.".into(),
        Remark::UpdateReady => "A new version of the game is ready.".into(),
        Remark::Updated => "The game is up to date.".into(),
        Remark::Redone => "Move redone.".into(),
        Remark::NothingToUndo => "No move to undo.".into(),
        Remark::NothingToRedo => "No move to redo.".into(),

        Remark::Played { player, ref pit_numbers, captured } => {
            let mut sentence = does(player, "play", "plays");
            let again = if player == Player::You { ", go again with" } else { ", goes again with" };
            for (index, number) in pit_numbers.iter().enumerate() {
                let lead = [" pit", again, ", then"][index.min(2)];
                sentence += &format!("{lead} {number}");
            }
            if captured > 0 {
                let captures = if player == Player::You { "capture" } else { "captures" };
                sentence += &format!(" and {captures} {}", count(captured.into(), seed));
            }
            sentence + "."
        }
        Remark::GrandSlam => "Grand slam: it would take everything, so it takes nothing.".into(),
        Remark::ExtraTurn => format!("Last {seed} in the store: extra turn!"),

        Remark::Sown { player, pit_number, seeds, landing } => {
            let landing = match landing {
                Landing::Store => "the store".into(),
                Landing::OwnPit(number) if player == Player::Computer => {
                    format!("its pit {number}")
                }
                Landing::OwnPit(number) => pit(player, number),
                Landing::Across(owner, number) => pit(owner, number),
            };
            let (plays, seeds) = (does(player, "play", "plays"), count(seeds.into(), seed));
            format!("{plays} pit {pit_number}: {seeds}, ending in {landing}.")
        }
        Remark::Captured { seeds, ref haul } => {
            let pits = match haul {
                Haul::LastPit => String::new(),
                Haul::FacingPits => ", with the facing pit".into(),
                Haul::Run(numbers) => format!(", from pits {}", series(numbers, "and")),
            };
            format!("{} captured{pits}.", count(seeds.into(), seed))
        }
        Remark::NoMoveYet => "No move yet.".into(),
        Remark::Score([(near, score), (far, against)]) => {
            format!("Score: {} {score}, {} {against}.", mention(near), mention(far))
        }
        Remark::Row(owner, ref seeds) => format!("{} row: {}.", whose(owner), list(seeds)),

        Remark::Refused(refusal) => refused(refusal),
        Remark::Chosen(number) => format!("Pit {number} chosen."),
        Remark::Preview(seating, ref it) => preview(seed, seating, it),
        Remark::PressToConfirm => "Press again to play it.".into(),
        Remark::SeekingHint => "The computer is looking for a hint…".into(),
        Remark::Hint(Hint { pit, merit: it }) => {
            format!("Play pit {}: {}.", pit.number(), merit(seed, it))
        }
        Remark::NoHint => "The computer could not answer. Ask for the hint again.".into(),
        Remark::ChoiceDropped => "Choice cancelled.".into(),

        Remark::Turn(player) => format!("{} turn.", whose(player)),
        Remark::PlaysAgain(Player::Computer) => "It plays again.".into(),
        Remark::PlaysAgain(player) => does(player, "play again.", "plays again."),
        Remark::MustFeed(player) => {
            format!(
                "{} feed the other side by sowing into its empty row.",
                does(player, "must", "must")
            )
        }
        Remark::PliesLeft(plies) => {
            format!("Without a capture, the game ends in {}.", count(plies.into(), "move"))
        }

        Remark::ReachedMajority(player) => {
            format!("{OVER} {} at least 25 seeds.", does(player, "have", "has"))
        }
        Remark::Starved(owner) => {
            format!("{OVER} {} row is empty and cannot be fed: {EACH_TAKES}.", whose(owner))
        }
        Remark::NoCapture => format!("{OVER} 100 moves without a capture: {EACH_TAKES}."),
        Remark::EmptyRow { owner, taker, seeds } => {
            let rest = if seeds == 1 { seed.into() } else { count(seeds.into(), seed) };
            let takes = does(taker, "take", "takes");
            format!("{OVER} {} row is empty. {takes} the last {rest}.", whose(owner))
        }
        Remark::EmptyBoard => format!("{OVER} Both rows are empty."),
        Remark::Won { player, score, against } => {
            let mark = if player == Player::Computer { '.' } else { '!' };
            format!("{} {score} to {against}{mark}", does(player, "win", "wins"))
        }
        Remark::Drawn { score } => format!("It’s a draw, {score} all."),
    }
}

fn pit(owner: Player, number: u8) -> String {
    match owner {
        Player::You => format!("your pit {number}"),
        _ => format!("{}’s pit {number}", mention(owner)),
    }
}

fn merit(seed: &str, merit: Merit) -> String {
    match merit {
        Merit::WinsNow => "it wins the game".into(),
        Merit::OnlyMove => "it is the only move".into(),
        Merit::WinsByForce => "it wins by force".into(),
        Merit::Takes(seeds) => format!("it takes {}", count(seeds.into(), seed)),
        Merit::ExtraTurn => "it earns another turn".into(),
        Merit::Saves(number) => format!("it saves your pit {number}, which was threatened"),
        Merit::Escapes => "it is threatened, and sowing it saves it".into(),
        Merit::PreparesCapture => "it sets up a capture that nothing can stop".into(),
        Merit::GivesNothing => "it leaves your opponent nothing to take".into(),
        Merit::LooksBest => "by the computer’s reckoning, it gains the most in the long run".into(),
    }
}

fn preview(seed: &str, seating: Seating, preview: &Preview) -> String {
    let landing = match preview.landing {
        Place::Store(_) => "the store".into(),
        Place::Pit(last) => pit(seating.player(last.side()), last.number()),
    };
    let sequel = match preview {
        Preview { extra_turn: true, .. } => ", extra turn".into(),
        Preview { grand_slam: true, .. } => ", grand slam, no capture".into(),
        Preview { captured: 0, .. } => String::new(),
        &Preview { captured, .. } => format!(", takes {}", count(captured.into(), seed)),
    };
    format!("Ends in {landing}{sequel}.")
}

fn refused(refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => "The game is over.".into(),
        Refusal::NotYourPit => "Not your row.".into(),
        Refusal::TurnOf(mover) => format!("It’s {}’s turn.", mention(mover)),
        Refusal::LongPress => "To play, give the pit a short tap.".into(),
        Refusal::EmptyPit => "Empty pit.".into(),
        Refusal::DoesNotFeed => "Too few seeds to feed the other side.".into(),
    }
}

/// The start of a sentence: a player, and the verb in the form that agrees.
fn does(player: Player, second_person: &str, third_person: &str) -> String {
    match player {
        Player::You => format!("You {second_person}"),
        Player::Computer => format!("The computer {third_person}"),
        Player::Friend(_) => format!("{} {third_person}", English.player_name(player)),
    }
}
