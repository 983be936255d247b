use super::evaluate::{SEED, Value};
use crate::rules::{Position, Side};

/// How well the computer plays, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    One = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
}

/// What holds a level back.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// How many turns it looks ahead.
    pub depth: u8,
    /// It stops deepening after about this many positions.
    pub nodes: u64,
    /// Each move is overrated by a random amount up to this, which makes games vary and the low
    /// levels err.
    pub whim: Value,
}

impl Level {
    pub const ALL: [Level; 6] =
        [Level::One, Level::Two, Level::Three, Level::Four, Level::Five, Level::Six];

    pub fn new(number: u8) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.number() == number)
    }

    pub fn number(self) -> u8 {
        self as u8
    }

    /// Only the top level goes by the clock. The others play alike on every device.
    pub fn thinking_millis(self) -> Option<u32> {
        (self == Level::Six).then_some(1000)
    }

    pub(super) fn limits(self, position: &Position) -> Limits {
        let scored: u8 = Side::BOTH.iter().map(|&side| position.board().score(side)).sum();
        let (depth, nodes, whim) = match self {
            Level::One => (1, 1_000, 48 * SEED),
            Level::Two => (2, 10_000, 10 * SEED),
            Level::Three => (3, 10_000, 4 * SEED),
            Level::Four => (5, 50_000, 2 * SEED),
            Level::Five => (8, 300_000, SEED),
            // Without more freedom at the start, it would open every game the same way.
            Level::Six if scored < 6 => (100, u64::MAX, 3 * SEED / 2),
            Level::Six => (100, u64::MAX, SEED / 4),
        };
        Limits { depth, nodes, whim }
    }
}
