//! The messages between the page and the engine's worker. serde-wasm-bindgen carries them as objects.

use serde::{Deserialize, Serialize};

use crate::engine::{Analysis, Level};
use crate::rules::{Game, Pit, Rules, letters};

/// A message from the page. Any request ends the work that is under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    Think(Question),
    Stop,
    /// Only tests and benchmarks ask for the node count of [`crate::engine::bench`].
    Bench,
}

/// A message from the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Reply {
    /// The worker says this once. A request posted before it would be lost.
    Ready,
    Answer {
        id: QuestionId,
        answer: Answer,
    },
    Bench {
        nodes: u64,
    },
    /// The request could not be read, or its game is over.
    Refused,
}

/// A question about the last position of a game. The game travels in notation, so that the worker
/// checks it by the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub id: QuestionId,
    pub seed: u32,
    pub topic: Topic,
    rules: Rules,
    start: String,
    moves: String,
}

/// The id ties an answer to its question, so that the answer to an old one can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    Move(Level),
    Hint,
    Analysis { millis: u32 },
}

/// Each [`Topic`] has the answer of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Answer {
    Move(Pit),
    Hint {
        pit: Pit,
        is_proven_win: bool,
    },
    /// An analysis is sent again each time it deepens, until the one that `is_final`.
    Analysis {
        analysis: Analysis,
        is_final: bool,
    },
}

impl Question {
    pub fn new(id: QuestionId, game: &Game, topic: Topic, seed: u32) -> Question {
        let (start, moves) = (game.start().to_string(), letters(game.moves()));
        Question { id, seed, topic, rules: game.position().rules(), start, moves }
    }

    /// Returns `None` if the rules refuse the game.
    pub fn game(&self) -> Option<Game> {
        Game::from_notation(self.rules, Some(&self.start), &self.moves).ok()
    }
}

impl QuestionId {
    #[must_use]
    pub fn next(self) -> QuestionId {
        QuestionId(self.0.wrapping_add(1))
    }
}

impl Answer {
    /// Returns whether the worker has nothing more to say about the question.
    pub fn is_final(&self) -> bool {
        !matches!(self, Answer::Analysis { is_final: false, .. })
    }
}
