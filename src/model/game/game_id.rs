use std::fmt;

use super::Timestamp;

/// Once a person has moved in it, a game keeps its id wherever it is stored. Ids sort by age.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId {
    pub begun: Timestamp,
    /// This tells apart the games that began in one second, on any device.
    pub serial: u64,
}

impl GameId {
    pub fn parse(text: &str) -> Option<GameId> {
        let (begun, serial) = text.split_once('-')?;
        let begun = Timestamp(u32::from_str_radix(begun, 16).ok()?);
        Some(GameId { begun, serial: u64::from_str_radix(serial, 16).ok()? })
    }
}

/// The digits are padded, so that the texts sort as the ids do.
impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:08x}-{:016x}", self.begun.0, self.serial)
    }
}
