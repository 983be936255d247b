//! Why a game record is refused, and what is said of one that opens.

use super::arguments::yes_no;
use super::{Text, tr};
use crate::record::{Cause, MoveAt, NESTING_LIMIT, Note, POSITION_LIMIT, RecordError, SIZE_LIMIT};
use crate::rules::Rules;

impl Text {
    pub(super) fn record_error(&self, error: &RecordError) -> String {
        match error {
            RecordError::TooLarge => {
                tr!(self, "record-too-large", megabytes = SIZE_LIMIT / 1_000_000)
            }
            RecordError::Empty => tr!(self, "record-empty"),
            RecordError::NoGame { line, word } => {
                tr!(self, "record-no-game", line = line, text = word)
            }
            RecordError::At { line, cause } => {
                tr!(self, "record-at-line", line = line, reason = self.cause(cause))
            }
        }
    }

    pub fn note(&self, note: &Note) -> String {
        match note {
            Note::PastMajority { ply, more } => {
                tr!(self, "note-past-majority", move_number = ply, moves = ply + more)
            }
            Note::PastLimit { ply, more } => {
                tr!(self, "note-past-limit", move_number = ply, moves = ply + more)
            }
            Note::Repetition => tr!(self, "note-repetition"),
            Note::OtherResult(result) => tr!(self, "note-other-result", text = result),
            Note::Inferred(rules) => tr!(self, "note-inferred-rules", rules = *rules),
            Note::Assumed(rules) => tr!(self, "note-assumed-rules", rules = *rules),
            Note::Prose { line, count } => tr!(self, "note-prose", line = line, count = count),
        }
    }

    fn cause(&self, cause: &Cause) -> String {
        match cause {
            Cause::NotAMove(word) => tr!(self, "record-not-a-move", text = word),
            Cause::MovesInTag(name) => tr!(self, "record-moves-in-tag", text = name),
            Cause::MovesInProse(moves) => tr!(self, "record-moves-in-prose", text = moves),
            Cause::MovesAfterSemicolon(text) => {
                tr!(self, "record-moves-after-semicolon", text = text)
            }
            Cause::MovesAfterResult(text) => tr!(self, "record-moves-after-result", text = text),
            Cause::MixedMoves(text) => tr!(self, "record-mixed-moves", text = text),
            Cause::NoNumbering(number) => tr!(self, "record-no-numbering", number = number),
            Cause::AmbiguousNumbering(one, other) => tr!(
                self,
                "record-ambiguous-numbering",
                numbering = one.to_string(),
                other_numbering = other.to_string()
            ),
            Cause::RowNumbers => tr!(self, "record-row-numbers"),
            Cause::PitOrMoveNumber(text) => tr!(self, "record-pit-or-move-number", text = text),
            Cause::MovesOrResult(text) => tr!(self, "record-moves-or-result", text = text),
            Cause::InNumbering(numbering, cause) => tr!(
                self,
                "record-in-numbering",
                numbering = numbering.to_string(),
                reason = self.cause(cause)
            ),
            Cause::WrongLastPit(at) => {
                tr!(self, "record-wrong-last-pit", which_move = self.move_at(at))
            }
            Cause::NumberOutOfOrder(number) => {
                tr!(self, "record-number-out-of-order", number = number)
            }
            Cause::TooManyPositions => {
                tr!(self, "record-too-many-positions", millions = POSITION_LIMIT / 1_000_000)
            }
            Cause::BadTag(text) => tr!(self, "record-bad-tag", text = text),
            Cause::RepeatedTag(name) => tr!(self, "record-repeated-tag", text = name),
            Cause::UnknownVariant(name) => tr!(self, "record-unknown-variant", text = name),
            Cause::Position(error) => {
                tr!(self, "record-bad-position", reason = self.setup_error(error))
            }
            Cause::UnclosedComment => tr!(self, "record-unclosed-comment"),
            Cause::UnclosedVariation => tr!(self, "record-unclosed-variation"),
            Cause::StrayBracket => tr!(self, "record-stray-bracket"),
            Cause::NoMoveBefore(text) => tr!(self, "record-no-move-before", text = text),
            Cause::TooDeep => tr!(self, "record-too-deep", limit = NESTING_LIMIT),
            Cause::MissingMoves(number) => tr!(self, "record-missing-moves", number = number),
            Cause::Illegal { at, why, assumed } => {
                let reason = tr!(
                    self,
                    "record-illegal-move",
                    which_move = self.move_at(at),
                    reason = self.illegal_move(*why)
                );
                self.with_assumed_rules(reason, *assumed)
            }
            Cause::WrongGain { at, written, gain, assumed } => {
                let reason = tr!(
                    self,
                    "record-wrong-gain",
                    which_move = self.move_at(at),
                    written = written,
                    seeds = gain
                );
                self.with_assumed_rules(reason, *assumed)
            }
            Cause::AmbiguousRules => tr!(self, "record-ambiguous-rules"),
        }
    }

    fn move_at(&self, MoveAt { written, ply, number }: &MoveAt) -> String {
        tr!(
            self,
            "record-move",
            text = written,
            move_number = ply,
            is_numbered = yes_no(number.is_some()),
            number = number.unwrap_or_default()
        )
    }

    fn with_assumed_rules(&self, reason: String, assumed: Option<Rules>) -> String {
        match assumed {
            Some(rules) => tr!(self, "record-assumed-rules", reason = reason, rules = rules),
            None => reason,
        }
    }
}
