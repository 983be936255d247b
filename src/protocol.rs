//! The messages between the page and the computer's worker. Each travels as a line of words.

use std::fmt;

use crate::engine::Level;
use crate::rules::{Game, Pit, Rules, letters};

/// Ties a reply to its question, so that a reply to an old one can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QuestionId(u32);

impl QuestionId {
    #[must_use]
    pub fn next(self) -> QuestionId {
        QuestionId(self.0.wrapping_add(1))
    }
}

/// From the page. Any of them ends the work under way.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Think(Question),
    Stop,
    /// Only tests and benchmarks send it: see [`crate::engine::bench`].
    Bench,
}

/// From the worker.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    /// Sent once. A request posted before it would be lost.
    Ready,
    Move {
        id: QuestionId,
        pit: Pit,
    },
    Bench {
        nodes: u64,
    },
    /// The request could not be read, or its game is over.
    Refused,
}

/// Which move to play in a game. It travels in notation, so the worker checks it by the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub id: QuestionId,
    pub seed: u32,
    level: u8,
    rules: String,
    start: String,
    moves: String,
}

impl Question {
    pub fn new(id: QuestionId, game: &Game, level: Level, seed: u32) -> Question {
        Question {
            id,
            seed,
            level: level.number(),
            rules: game.position().rules().code().into(),
            start: game.start().to_string(),
            moves: letters(game.moves()),
        }
    }

    pub fn read(&self) -> Option<(Game, Level)> {
        let rules = Rules::from_code(&self.rules)?;
        let game = Game::from_notation(rules, Some(&self.start), &self.moves).ok()?;
        Some((game, Level::new(self.level)?))
    }
}

impl Request {
    pub fn parse(line: &str) -> Option<Request> {
        match *line.split(' ').collect::<Vec<_>>() {
            ["stop"] => Some(Request::Stop),
            ["bench"] => Some(Request::Bench),
            ["think", id, seed, level, rules, start, moves] => Some(Request::Think(Question {
                id: QuestionId(id.parse().ok()?),
                seed: seed.parse().ok()?,
                level: level.parse().ok()?,
                rules: rules.into(),
                start: start.into(),
                moves: moves.into(),
            })),
            _ => None,
        }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Request::Think(Question { id: QuestionId(id), seed, level, rules, start, moves }) => {
                write!(f, "think {id} {seed} {level} {rules} {start} {moves}")
            }
            Request::Stop => f.write_str("stop"),
            Request::Bench => f.write_str("bench"),
        }
    }
}

impl Reply {
    pub fn parse(line: &str) -> Option<Reply> {
        match *line.split(' ').collect::<Vec<_>>() {
            ["ready"] => Some(Reply::Ready),
            ["move", id, letter] => Some(Reply::Move {
                id: QuestionId(id.parse().ok()?),
                pit: Pit::from_letter(letter.parse().ok()?)?,
            }),
            ["bench", nodes] => Some(Reply::Bench { nodes: nodes.parse().ok()? }),
            ["refused"] => Some(Reply::Refused),
            _ => None,
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Reply::Ready => f.write_str("ready"),
            Reply::Move { id: QuestionId(id), pit } => write!(f, "move {id} {pit}"),
            Reply::Bench { nodes } => write!(f, "bench {nodes}"),
            Reply::Refused => f.write_str("refused"),
        }
    }
}
