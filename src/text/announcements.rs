//! What the status line shows and a screen reader speaks during a game.

use super::arguments::{opponent_and_level, yes_no};
use super::lists::paragraph;
use super::{Text, tr};
use crate::play::{
    Haul, Hint, Landing, Merit, Player, Preview, Refusal, Remark, Round, Seating, Wording,
};
use crate::rules::{Place, Rules};

impl Text {
    pub fn remarks(&self, rules: Rules, wording: Wording, remarks: &[Remark]) -> String {
        paragraph(remarks.iter().map(|remark| match wording {
            Wording::Full => self.remark(rules, remark),
            Wording::Brief => self.brief_remark(rules, remark),
        }))
    }

    /// Describes the whole position, the near side first.
    pub fn board_summary(&self, round: &Round) -> String {
        let near = round.seating().near_side();
        let score = round.score(round.position());
        let remarks = [round.row(near), round.row(near.other()), score, round.standing()];
        self.remarks(round.rules(), Wording::Full, &remarks)
    }

    pub fn remark(&self, rules: Rules, remark: &Remark) -> String {
        match *remark {
            Remark::NewGame(it) => {
                tr!(self, "announce-new-game", rules = it.rules(), per_pit = it.seeds_per_pit())
            }
            Remark::LinkOpened(it) => {
                tr!(self, "announce-link-opened", rules = it.rules(), per_pit = it.seeds_per_pit())
            }
            Remark::BroughtBack(it) => {
                tr!(self, "announce-resumed", rules = it.rules(), per_pit = it.seeds_per_pit())
            }
            Remark::NewOpponent(opponent) => {
                let (opponent, level) = opponent_and_level(opponent);
                tr!(self, "announce-new-opponent", opponent = opponent, level = level)
            }
            Remark::Undone(pit) => tr!(self, "announce-undone", pit = pit),
            Remark::SetAside => tr!(self, "announce-set-aside"),
            Remark::ChangedElsewhere => tr!(self, "announce-changed-elsewhere"),
            Remark::UpdateReady => tr!(self, "announce-update-ready"),
            Remark::Updated => tr!(self, "announce-updated"),
            Remark::Redone => tr!(self, "announce-redone"),
            Remark::NothingToUndo => tr!(self, "announce-nothing-to-undo"),
            Remark::NothingToRedo => tr!(self, "announce-nothing-to-redo"),

            Remark::Played { player, ref pit_numbers, captured } => {
                self.played(rules, player, pit_numbers, captured)
            }
            Remark::ExtraTurn => tr!(self, "announce-extra-turn", rules = rules),
            Remark::Sown { player, pit_number, seeds, landing } => {
                let (landing, owner, last_pit) = landing_arguments(player, landing);
                tr!(
                    self,
                    "announce-sown",
                    rules = rules,
                    player = player,
                    pit = pit_number,
                    seeds = seeds,
                    landing = landing,
                    owner = owner,
                    last_pit = last_pit
                )
            }
            Remark::Captured { seeds, ref haul } => self.captured(rules, seeds, haul),
            Remark::GrandSlam => tr!(self, "announce-grand-slam"),
            Remark::NoMoveYet => tr!(self, "announce-no-move-yet"),
            Remark::Score(scores) => {
                let [near, far] = scores.map(|(player, score)| {
                    tr!(self, "player-score", player = player, score = score)
                });
                tr!(self, "announce-score", near = near, far = far)
            }
            Remark::Row(owner, ref seeds) => {
                tr!(self, "announce-row", owner = owner, counts = self.list(seeds))
            }

            Remark::Refused(refusal) => self.refusal(refusal),
            Remark::Chosen(pit) => tr!(self, "announce-chosen", pit = pit),
            Remark::Preview(seating, ref preview) => self.preview(rules, seating, preview),
            Remark::Hint(Hint { pit, merit }) => {
                tr!(self, "announce-hint", pit = pit.number(), reason = self.merit(rules, merit))
            }
            Remark::PressToConfirm => tr!(self, "announce-press-to-confirm"),
            Remark::ChoiceDropped => tr!(self, "announce-choice-dropped"),
            Remark::SeekingHint => tr!(self, "announce-seeking-hint"),
            Remark::NoHint => tr!(self, "announce-no-hint"),

            Remark::Turn(player) => tr!(self, "announce-turn", player = player),
            Remark::PlaysAgain(player) => tr!(self, "announce-plays-again", player = player),
            Remark::MustFeed(player) => tr!(self, "announce-must-feed", player = player),
            Remark::PliesLeft(plies) => tr!(self, "announce-moves-left", moves = plies),

            Remark::ReachedMajority(player) => tr!(self, "announce-majority", player = player),
            Remark::Starved(owner) => tr!(self, "announce-starved", owner = owner),
            Remark::NoCapture => tr!(self, "announce-no-capture"),
            Remark::EmptyRow { owner, taker, seeds } => tr!(
                self,
                "announce-empty-row",
                rules = rules,
                owner = owner,
                player = taker,
                seeds = seeds
            ),
            Remark::EmptyBoard => tr!(self, "announce-empty-board"),
            Remark::Won { player, score, against } => {
                tr!(self, "announce-won", player = player, score = score, against = against)
            }
            Remark::Drawn { score } => tr!(self, "announce-drawn", score = score),
        }
    }

    /// Says the same facts in the fewest words, where there is a shorter way.
    fn brief_remark(&self, rules: Rules, remark: &Remark) -> String {
        match *remark {
            Remark::Sown { player, pit_number, landing, .. } => {
                let (landing, owner, last_pit) = landing_arguments(player, landing);
                tr!(
                    self,
                    "brief-sown",
                    player = player,
                    pit = pit_number,
                    landing = landing,
                    owner = owner,
                    last_pit = last_pit
                )
            }
            Remark::Captured { seeds, .. } => tr!(self, "brief-captured", seeds = seeds),
            Remark::GrandSlam => tr!(self, "brief-grand-slam"),
            Remark::Score([(Player::You, score), (_, against)]) => {
                tr!(self, "brief-score", score = score, against = against)
            }
            Remark::Turn(player) => tr!(self, "brief-turn", player = player),
            Remark::MustFeed(_) => tr!(self, "brief-must-feed"),
            Remark::PliesLeft(plies) => tr!(self, "brief-moves-left", moves = plies),
            Remark::PressToConfirm => tr!(self, "brief-press-to-confirm"),
            Remark::ReachedMajority(_) => tr!(self, "brief-majority"),
            _ => self.remark(rules, remark),
        }
    }

    fn played(&self, rules: Rules, player: Player, pit_numbers: &[u8], seeds: u8) -> String {
        let count = pit_numbers.len();
        // Fluent has no loops, so each pit's message is handed the text of those before it.
        let pits = pit_numbers.iter().zip(1..).fold(String::new(), |earlier, (pit, index)| {
            tr!(
                self,
                "played-pits",
                player = player,
                earlier = earlier,
                pit = pit,
                index = index,
                is_last = yes_no(index == count)
            )
        });
        tr!(
            self,
            "announce-played",
            rules = rules,
            player = player,
            pits = pits,
            count = count,
            seeds = seeds
        )
    }

    fn captured(&self, rules: Rules, seeds: u8, haul: &Haul) -> String {
        match haul {
            Haul::LastPit => tr!(self, "announce-captured", rules = rules, seeds = seeds),
            Haul::FacingPits => tr!(self, "announce-captured-facing", rules = rules, seeds = seeds),
            Haul::Run(pits) => tr!(
                self,
                "announce-captured-run",
                rules = rules,
                seeds = seeds,
                pits = self.series(pits)
            ),
        }
    }

    fn preview(&self, rules: Rules, seating: Seating, preview: &Preview) -> String {
        let (landing, side, last_pit) = match preview.landing {
            Place::Store(side) => ("store", side, 0),
            Place::Pit(pit) => ("pit", pit.side(), pit.number()),
        };
        let result = match preview {
            Preview { extra_turn: true, .. } => "extra-turn",
            Preview { grand_slam: true, .. } => "grand-slam",
            Preview { captured: 0, .. } => "nothing",
            Preview { .. } => "capture",
        };
        tr!(
            self,
            "announce-preview",
            rules = rules,
            landing = landing,
            owner = seating.player(side),
            last_pit = last_pit,
            result = result,
            seeds = preview.captured
        )
    }

    fn merit(&self, rules: Rules, merit: Merit) -> String {
        match merit {
            Merit::Takes(seeds) => tr!(self, "hint-reason-takes", rules = rules, seeds = seeds),
            Merit::Saves(pit) => tr!(self, "hint-reason-saves", pit = pit),
            Merit::WinsNow => tr!(self, "hint-reason-wins-now"),
            Merit::OnlyMove => tr!(self, "hint-reason-only-move"),
            Merit::WinsByForce => tr!(self, "hint-reason-wins-by-force"),
            Merit::ExtraTurn => tr!(self, "hint-reason-extra-turn"),
            Merit::Escapes => tr!(self, "hint-reason-escapes"),
            Merit::PreparesCapture => tr!(self, "hint-reason-prepares-capture"),
            Merit::GivesNothing => tr!(self, "hint-reason-gives-nothing"),
            Merit::LooksBest => tr!(self, "hint-reason-looks-best"),
        }
    }

    fn refusal(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::GameOver => tr!(self, "refused-game-over"),
            Refusal::TurnOf(player) => tr!(self, "refused-turn-of", player = player),
            Refusal::NotYourPit => tr!(self, "refused-not-your-pit"),
            Refusal::LongPress => tr!(self, "refused-long-press"),
            Refusal::EmptyPit => tr!(self, "refused-empty-pit"),
            Refusal::DoesNotFeed => tr!(self, "refused-does-not-feed"),
        }
    }
}

/// Returns the values of `$landing`, `$owner` and `$last_pit` for a player's sowing.
fn landing_arguments(player: Player, landing: Landing) -> (&'static str, Player, u8) {
    match landing {
        Landing::Store => ("store", player, 0),
        Landing::OwnPit(pit) => ("own", player, pit),
        Landing::Across(owner, pit) => ("across", owner, pit),
    }
}
