//! Defines the errors that refuse a record and the notes on one that opens. Lines are counted from
//! 1.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{NESTING_LIMIT, Numbering, POSITION_LIMIT, SIZE_LIMIT};
use crate::rules::{IllegalMove, Rules, SetupError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RecordError {
    TooLarge,
    Empty,
    /// The text is all prose. `line` and `word` locate its first word.
    NoGame {
        line: u32,
        word: String,
    },
    At {
        line: u32,
        cause: Cause,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// A word that is not a move stands among the moves.
    NotAMove(String),
    /// These moves stand in a line of other words.
    MovesInProse(String),
    /// The tag of this name holds moves.
    MovesInTag(String),
    MovesAfterSemicolon(String),
    /// Moves follow this result on its line.
    MovesAfterResult(String),
    /// This move is a letter in a game of pit numbers, or the reverse.
    MixedMoves(String),
    /// No numbering has both this number and those before it.
    NoNumbering(u32),
    /// Both numberings give a legal game, and the games differ.
    AmbiguousNumbering(Numbering, Numbering),
    /// The first figure of each line may be a move number or a pit.
    RowNumbers,
    /// A figure with a dot stands where no move number is expected.
    PitOrMoveNumber(String),
    /// A pair such as `1-0` may be two moves or the result.
    MovesOrResult(String),
    /// The numbering that gets furthest fails for this cause.
    InNumbering(Numbering, Box<Cause>),
    /// A move such as `f1c2` does not end in the pit that it gives.
    WrongLastPit(MoveAt),
    NumberOutOfOrder(u32),
    TooManyPositions,
    BadTag(String),
    /// A tag appears twice with different values.
    RepeatedTag(String),
    UnknownVariant(String),
    Position(SetupError),
    UnclosedComment,
    UnclosedVariation,
    StrayBracket,
    /// A variation, a gain or a mark follows no move.
    NoMoveBefore(String),
    TooDeep,
    /// A move number is higher than the moves before it can have reached.
    MissingMoves(u32),
    /// A move is illegal. `assumed` holds the rules tried, if neither a tag nor the caller gave
    /// them.
    Illegal {
        at: MoveAt,
        why: IllegalMove,
        assumed: Option<Rules>,
    },
    WrongGain {
        at: MoveAt,
        written: u32,
        gain: u8,
        assumed: Option<Rules>,
    },
    /// No tag gives the rules, and both Kalah and Mangala allow the moves.
    AmbiguousRules,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveAt {
    /// The move as the record writes it.
    pub written: String,
    /// The move's ply, counted from 1.
    pub ply: u32,
    /// The last move number written before the move.
    pub number: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    /// The game is won at `ply`, and the record has `more` plies after it.
    PastMajority {
        ply: u32,
        more: u32,
    },
    /// The game reaches 100 plies without a capture at `ply`, and the record has `more` plies after
    /// it.
    PastLimit {
        ply: u32,
        more: u32,
    },
    Repetition,
    /// The record gives this result, but its moves do not lead to it.
    OtherResult(String),
    /// No tag gives the rules, and only these rules allow the moves.
    Inferred(Rules),
    /// No tag gives the rules. These were taken, but others allow the moves too.
    Assumed(Rules),
    /// The parser skipped `count` lines of prose, starting at `line`.
    Prose {
        line: u32,
        count: u32,
    },
}

impl Cause {
    pub(super) fn at(self, line: u32) -> RecordError {
        RecordError::At { line, cause: self }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            RecordError::TooLarge => write!(f, "it is over {} MB", SIZE_LIMIT / 1_000_000),
            RecordError::Empty => f.write_str("it holds no game"),
            RecordError::NoGame { line, word } => {
                write!(
                    f,
                    "it holds no game: line {line}: “{word}” is neither a tag nor a move (A–F for South, a–f for North)"
                )
            }
            RecordError::At { line, cause } => write!(f, "line {line}: {cause}"),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let assumption = |assumed: &Option<Rules>| match assumed {
            Some(rules) => format!(" (read as {}, for want of a Variant tag)", rules.code()),
            None => String::new(),
        };
        match self {
            Cause::NotAMove(word) => write!(
                f,
                "“{word}” is not a move: use A–F for South, a–f for North, and braces around comments"
            ),
            Cause::MovesInProse(moves) => write!(
                f,
                "“{moves}” looks like moves, but stands among other words: delete those words, or put them in braces"
            ),
            Cause::MovesInTag(name) => {
                write!(f, "the tag {name} seems to hold moves: put them after the tags, or delete it")
            }
            Cause::MovesAfterSemicolon(text) => write!(
                f,
                "“;” would turn the moves in “{text}” into a comment: delete it, or put the comment in braces"
            ),
            Cause::MovesAfterResult(result) => write!(
                f,
                "“{result}” ends the game, but moves follow it: delete it, or begin the next game on a new line"
            ),
            Cause::MixedMoves(text) => {
                write!(f, "“{text}” mixes letters and pit numbers in one game")
            }
            Cause::NoNumbering(number) => write!(
                f,
                "pit {number} and the pits before it fit none of the numberings 1–6, 0–5, 1–12 and 1–6/8–13"
            ),
            Cause::AmbiguousNumbering(one, other) => write!(
                f,
                "these moves give one game with pits numbered {one}, and another with {other}: use A–F for South, a–f for North"
            ),
            Cause::RowNumbers => f.write_str(
                "each line’s first figure may be a pit or a move number: put a dot after move numbers, or join the lines",
            ),
            Cause::PitOrMoveNumber(text) => {
                write!(f, "“{text}” may be a pit or a move number: delete it, or its dot")
            }
            Cause::MovesOrResult(text) => write!(
                f,
                "“{text}” may be two moves or the result: put a space for its dash, or add a Result tag"
            ),
            Cause::InNumbering(numbering, cause) => {
                write!(f, "with pits numbered {numbering}, {cause}")
            }
            Cause::WrongLastPit(at) => write!(f, "{at}, does not end in the pit that it gives"),
            Cause::NumberOutOfOrder(number) => write!(f, "move number {number} is out of order"),
            Cause::TooManyPositions => write!(
                f,
                "one game has over {} million positions, with its variations",
                POSITION_LIMIT / 1_000_000
            ),
            Cause::BadTag(text) => write!(f, "“{text}” is not a tag such as [South \"Ama\"]"),
            Cause::RepeatedTag(name) => write!(f, "the tag {name} has two values"),
            Cause::UnknownVariant(name) => {
                write!(f, "the variant “{name}” is unknown: use Oware Abapa, Kalah or Mangala")
            }
            Cause::Position(error) => write!(f, "in the FEN tag, {error}"),
            Cause::UnclosedComment => f.write_str("a comment opens with “{” and is never closed"),
            Cause::UnclosedVariation => {
                f.write_str("a variation opens with “(” and is never closed")
            }
            Cause::StrayBracket => f.write_str("“)” closes no variation"),
            Cause::NoMoveBefore(text) => write!(f, "“{text}” follows no move"),
            Cause::TooDeep => write!(f, "variations are nested over {NESTING_LIMIT} deep"),
            Cause::MissingMoves(number) => write!(f, "moves are missing before move {number}"),
            Cause::Illegal { at, why, assumed } => {
                write!(f, "{at}, is illegal: {why}{}", assumption(assumed))
            }
            Cause::WrongGain { at, written, gain, assumed } => {
                write!(f, "{at}, gains {gain}, not {written}{}", assumption(assumed))
            }
            Cause::AmbiguousRules => {
                f.write_str("these moves fit both Kalah and Mangala: add a Variant tag")
            }
        }
    }
}

impl fmt::Display for MoveAt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let MoveAt { written, ply, number } = self;
        match number {
            Some(number) => write!(f, "move {number}, “{written}” (ply {ply})"),
            None => write!(f, "move {ply}, “{written}”"),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Note::PastMajority { ply, more } => write!(
                f,
                "the record plays on past 25 seeds: the game ends at ply {ply} of {}",
                ply + more
            ),
            Note::PastLimit { ply, more } => write!(
                f,
                "the record plays on past 100 plies without a capture: the game ends at ply {ply} of {}",
                ply + more
            ),
            Note::Repetition => {
                f.write_str("the record stops at a repetition, which does not end the game here")
            }
            Note::OtherResult(result) => {
                write!(f, "the record gives the result {result}, which its moves do not reach")
            }
            Note::Inferred(rules) => {
                write!(f, "no tag names the game, and the moves fit {} alone", rules.code())
            }
            Note::Assumed(rules) => write!(
                f,
                "no tag names the game: it was read as {}, but other rules fit too",
                rules.code()
            ),
            Note::Prose { line, count: 1 } => write!(f, "line {line} was left out as prose"),
            Note::Prose { line, count } => {
                write!(f, "{count} lines were left out as prose, from line {line}")
            }
        }
    }
}
