//! Why a link or a position is refused. Each text is a clause that goes inside another message.

use super::arguments::yes_no;
use super::{Text, tr};
use crate::model::game::LinkError;
use crate::rules::{GameError, IllegalMove, MoveError, SetupError, SetupFault};

impl Text {
    pub(super) fn link_error(&self, error: &LinkError) -> String {
        match error {
            LinkError::UnknownKey(key) => tr!(self, "link-unknown-key", text = key),
            LinkError::RepeatedKey(key) => tr!(self, "link-repeated-key", text = *key),
            LinkError::UnknownRules(code) => tr!(self, "link-unknown-rules", text = code),
            LinkError::UnknownOpponent(code) => tr!(self, "link-unknown-opponent", text = code),
            LinkError::UnknownSide(code) => tr!(self, "link-unknown-side", text = code),
            LinkError::BadId(id) => tr!(self, "link-bad-id", text = id),
            LinkError::CutShort => tr!(self, "link-cut-short"),
            LinkError::Missing => tr!(self, "link-missing"),
            LinkError::Game(GameError::Setup(error)) => self.setup_error(error),
            LinkError::Game(GameError::Move(error)) => self.move_error(*error),
        }
    }

    pub(super) fn setup_error(&self, error: &SetupError) -> String {
        let faults: Vec<_> = error.faults().iter().map(|it| self.setup_fault(it, false)).collect();
        faults.join(&tr!(self, "clause-separator"))
    }

    /// The message supplies its own capital, since languages differ in how they make one.
    pub(super) fn setup_fault(&self, fault: &SetupFault, starts_sentence: bool) -> String {
        let starts = yes_no(starts_sentence);
        match fault {
            SetupFault::FieldCount { rules, found } => tr!(
                self,
                "position-field-count",
                starts_sentence = starts,
                rules = *rules,
                found = found
            ),
            SetupFault::NotANumber { field, text } => tr!(
                self,
                "position-not-a-number",
                starts_sentence = starts,
                field = field,
                text = text
            ),
            SetupFault::NotASide { text } => {
                tr!(self, "position-not-a-side", starts_sentence = starts, text = text)
            }
            SetupFault::SeedTotal { rules, found } => tr!(
                self,
                "position-seed-total",
                starts_sentence = starts,
                rules = *rules,
                found = found
            ),
            SetupFault::TooManySeeds { field } => {
                tr!(self, "position-too-many-seeds", starts_sentence = starts, field = field)
            }
        }
    }

    pub(super) fn illegal_move(&self, why: IllegalMove) -> String {
        match why {
            IllegalMove::GameOver => tr!(self, "illegal-game-over"),
            IllegalMove::WrongSide => tr!(self, "illegal-wrong-side"),
            IllegalMove::EmptyPit => tr!(self, "illegal-empty-pit"),
            IllegalMove::MustFeed => tr!(self, "illegal-must-feed"),
        }
    }

    fn move_error(&self, error: MoveError) -> String {
        match error {
            MoveError::NotAPit { ply, found } => {
                tr!(self, "move-not-a-pit", move_number = ply, text = found.to_string())
            }
            MoveError::Illegal { ply, pit, why } => tr!(
                self,
                "move-illegal",
                move_number = ply,
                letter = pit.to_string(),
                reason = self.illegal_move(why)
            ),
        }
    }
}
