//! The messages between the page and the computer's worker.

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::rules::{Game, Position, Rules, letters};

/// Ties a reply to its question, so that a reply to an old one can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionId(u32);

impl QuestionId {
    #[must_use]
    pub fn next(self) -> QuestionId {
        QuestionId(self.0.wrapping_add(1))
    }
}

/// From the page. Either one ends the thinking under way.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Think(Question),
    Stop,
}

/// From the worker.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    /// Sent once. A request posted before it would be lost.
    Ready,
    Move {
        id: QuestionId,
        letter: char,
    },
    /// The request could not be read, or its game is over.
    Refused,
}

/// Which move to play in a game. It travels in notation, so the worker checks it by the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    pub fn read(&self) -> Option<(Position, Level)> {
        let rules = Rules::from_code(&self.rules)?;
        let game = Game::from_notation(rules, Some(&self.start), &self.moves).ok()?;
        Some((*game.position(), Level::new(self.level)?))
    }
}
