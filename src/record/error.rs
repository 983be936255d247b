//! Defines the errors that refuse a record and the notes on one that opens. Lines are counted from
//! 1.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{NESTING_LIMIT, SIZE_LIMIT};
use crate::rules::{IllegalMove, Pit, Rules, SetupError};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveAt {
    pub pit: Pit,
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
        let MoveAt { pit, ply, number } = self;
        match number {
            Some(number) => write!(f, "move {number}, “{pit}” (ply {ply})"),
            None => write!(f, "move {ply}, “{pit}”"),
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
            Note::Prose { line, count: 1 } => write!(f, "line {line} was left out as prose"),
            Note::Prose { line, count } => {
                write!(f, "{count} lines were left out as prose, from line {line}")
            }
        }
    }
}
