//! The games that are kept on the device, outside the save that each move rewrites.

use std::rc::Rc;

use super::Round;
use crate::rules::letters;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub round: Round,
    /// The OGN of a game that has tags, comments or variations. `round` is then its main line.
    pub record: Option<Rc<str>>,
}

/// Texts by name, which may refuse more.
pub trait Archive {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom>;
    fn remove(&self, key: &str);
}

/// The storage is full, or denied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

impl Kept {
    /// Its stamp and then its fingerprint, so that keys sort by age. Two tabs that keep one game agree.
    pub fn key(&self) -> String {
        format!("{:08x}-{}", self.round.stamp.0, self.fingerprint())
    }

    /// The same for the same game, whenever it was kept.
    pub fn fingerprint(&self) -> String {
        let game = self.round.game();
        let (start, moves) = (game.start().to_string(), letters(game.moves()));
        let parts =
            [self.round.rules().code(), &start, &moves, self.record.as_deref().unwrap_or("")];
        // FNV-1a, which unlike the standard library's hash is the same in every release.
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", parts.into_iter().flat_map(str::bytes).fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

impl From<Round> for Kept {
    fn from(round: Round) -> Kept {
        Kept { round, record: None }
    }
}
