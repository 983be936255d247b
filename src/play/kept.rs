//! A game that is kept on the device, outside the save that each move rewrites.

use std::rc::Rc;

use super::Round;
use crate::rules::{Game, letters};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    pub round: Round,
    /// The OGN of a game that has tags, comments or variations. `round` is then its main line.
    pub record: Option<Rc<str>>,
}

impl Round {
    /// Its stamp and then its fingerprint, so that keys sort by age. Two tabs that keep one game agree,
    /// and annotating a game does not make another of it.
    pub fn key(&self) -> String {
        format!("{:08x}-{}", self.stamp.0, fingerprint(&self.game))
    }
}

/// The same for the same moves, whenever they were played. It is stored, in the keys of kept games
/// and the ids of puzzles, so it must never change.
pub(crate) fn fingerprint(game: &Game) -> String {
    let (start, moves) = (game.start().to_string(), letters(game.moves()));
    let parts = [game.position().rules().code(), &start, &moves];
    // FNV-1a, which unlike the standard library's hash is the same in every release.
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", parts.into_iter().flat_map(str::bytes).fold(0xcbf2_9ce4_8422_2325, mix))
}

impl From<Round> for KeptGame {
    fn from(round: Round) -> KeptGame {
        KeptGame { round, record: None }
    }
}
