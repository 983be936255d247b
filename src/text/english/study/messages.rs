use std::cmp::Ordering;

use super::sentence;
use crate::rules::Rules;
use crate::study::{Message, Mistake, Verdict};
use crate::text::english::{English, count, notices, seed};
use crate::text::study::whole_seeds;
use crate::text::{Caption, SchoolBook, Sign, StudyBook};

const UNCHANGED: &str = "Nothing has changed.";
const NO_ROOM: &str = "The storage is full or blocked";
const MAKE_ROOM: &str = "To make room, export some games and then delete them.";

pub fn message(rules: Rules, message: &Message) -> String {
    let seeds = |tenths| count(whole_seeds(tenths), seed(rules));
    match *message {
        Message::At { ply: 0, .. } => "Start of the game.".into(),
        Message::At { ply, plies, is_variation: false } => format!("Move {ply} of {plies}."),
        Message::At { ply, .. } => format!("Variation, move {ply}."),
        Message::Comment(ref text) => format!("Comment: {text}"),
        Message::Mark(mark) => format!("Annotation: {}.", English.mark(mark)),
        Message::Variations(lines) => format!("{} from here.", count(lines as u32, "variation")),
        Message::NoFurther => "There is no going further.".into(),
        Message::Best(ref best) => format!(
            "Best move: pit {}, {}, {}. {}",
            best.pit.number(),
            English.value(best),
            English.certainty(best),
            English.spoken_line(&best.line)
        ),
        Message::NoValueYet => "No value is on show.".into(),
        Message::ComputerFailed => "The computer could not calculate.".into(),
        Message::NothingToPlay => "The game is over here: go back a move first.".into(),

        Message::Reviewing => "Reviewing.".into(),
        Message::ReviewCancelled => "Review cancelled.".into(),
        Message::NothingToReview => "No move has been played.".into(),
        Message::Reviewed { mistakes: 0 } => "Review finished: no mistake found.".into(),
        Message::Reviewed { mistakes } => {
            format!("Review finished: {}.", count(mistakes as u32, "mistake"))
        }
        Message::Mistake(Mistake { ply, played, loss, is_blunder, proven, .. }) => {
            let cost = match proven {
                Some([Ordering::Greater, Ordering::Equal]) => "turns a win into a draw".into(),
                Some([Ordering::Greater, _]) => "turns a win into a loss".into(),
                Some(_) => "turns a draw into a loss".into(),
                None => format!("costs about {}", seeds(loss)),
            };
            format!(
                "Move {}, {}’s {}: pit {} {cost}.",
                ply + 1,
                English.side_name(played.side()),
                English.caption(if is_blunder { Caption::Blunder } else { Caption::Mistake }),
                played.number()
            )
        }
        Message::Better(pit) => format!("Better: pit {}.", pit.number()),
        Message::FindBetter(Mistake { ply, played, .. }) => format!(
            "At move {}, {} played pit {}. Find a better move.",
            ply + 1,
            English.side_name(played.side()),
            played.number()
        ),
        Message::Verdict(Verdict::Found(pit)) => {
            format!("Well done! Pit {} is a good move.", pit.number())
        }
        Message::Verdict(Verdict::FallsShort(pit, loss)) => {
            format!("There is better: pit {} costs about {}.", pit.number(), seeds(loss))
        }
        Message::Verdict(Verdict::Shown(pit)) => {
            format!("The computer prefers pit {}.", pit.number())
        }

        Message::Link { is_copied: true, .. } => "The link is copied: paste it anywhere.".into(),
        Message::Link { .. } => "The browser will not copy the link: copy it from below.".into(),
        Message::Exported => "Look for the “awale” file in your downloads.".into(),
        Message::Kept => "The game is kept in “My games”.".into(),
        Message::NoRoom => format!("{NO_ROOM}: this was not saved. {MAKE_ROOM}"),
        Message::Listed(games) => format!("{}.", count(games as u32, "game")),
        Message::Deleted => "The game has been deleted.".into(),
        Message::Gone => "This game cannot be opened.".into(),

        Message::Impossible(ref flaws) => {
            let reasons: Vec<_> = flaws.iter().map(|flaw| English.flaw(flaw)).collect();
            format!("{} {}", English.caption(Caption::Impossible), reasons.join(" "))
        }

        Message::Importing => "Importing. This may take a few seconds…".into(),
        Message::Unreadable => format!("This file could not be read. {UNCHANGED}"),
        Message::BadRecord(ref error) => format!("This cannot be imported: {error}. {UNCHANGED}"),
        Message::BadLink(ref error) => {
            format!("This link cannot be opened: {}. {UNCHANGED}", notices::link(error))
        }
        Message::Imported { added: 0, known: 1 } => "This game was already kept.".into(),
        Message::Imported { added, known } => {
            let rest = match known {
                0 => String::new(),
                1 => " Another was already there.".into(),
                _ => format!(" {known} others were already there."),
            };
            format!("{} added to “My games”.{rest}", count(added as u32, "game"))
        }
        Message::NoRoomToImport { games: 1 } => {
            format!("{NO_ROOM}: the game is open, but not kept. {MAKE_ROOM}")
        }
        Message::NoRoomToImport { games } => {
            format!("{NO_ROOM}: these {games} games do not fit. {UNCHANGED} {MAKE_ROOM}")
        }
        Message::Note(ref note) => sentence(&note.to_string()),

        Message::Task(task) => English.introduction(task),
        Message::Feedback(task, feedback) => English.feedback(task, feedback),
        Message::Revealing => English.sign(Sign::Revealing).into(),
        Message::TakenBack => English.sign(Sign::TakenBack).into(),
    }
}
