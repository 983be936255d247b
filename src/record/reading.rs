//! Defines the ways in which a written move can name a pit.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::{Pit, Side};

/// A way of numbering the pits, in sowing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbering {
    /// Each side counts its own pits.
    OneToSix,
    ZeroToFive,
    /// North's pits follow South's.
    OneToTwelve,
    /// North's pits follow South's store, which is 7.
    WithStores,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// Each move shows its side.
    AsWritten,
    /// The letters are all in one case, and name the pits of the side to move.
    OneCase,
    Numbers(Numbering),
}

/// One ply as it is written.
#[derive(Clone, Copy)]
pub enum Symbol {
    Pit(Pit),
    Numeral(u32),
}

impl Numbering {
    pub const ALL: [Numbering; 4] =
        [Numbering::OneToSix, Numbering::ZeroToFive, Numbering::OneToTwelve, Numbering::WithStores];

    pub(super) fn pit(self, number: u32, turn: Side) -> Option<Pit> {
        let (side, first) = match (self, number) {
            (Numbering::OneToSix, 1..=6) => (turn, 1),
            (Numbering::ZeroToFive, 0..=5) => (turn, 0),
            (Numbering::OneToTwelve | Numbering::WithStores, 1..=6) => (Side::South, 1),
            (Numbering::OneToTwelve, 7..=12) => (Side::North, 7),
            (Numbering::WithStores, 8..=13) => (Side::North, 8),
            _ => return None,
        };
        Some(Pit::new(side, (number - first) as u8))
    }
}

impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Numbering::OneToSix => "1–6",
            Numbering::ZeroToFive => "0–5",
            Numbering::OneToTwelve => "1–12",
            Numbering::WithStores => "1–6/8–13",
        })
    }
}

impl Reading {
    /// Returns the pit that a symbol names when `turn` is to move, if it names one.
    pub fn pit(self, symbol: Symbol, turn: Side) -> Option<Pit> {
        match (self, symbol) {
            (Reading::AsWritten, Symbol::Pit(pit)) => Some(pit),
            (Reading::OneCase, Symbol::Pit(pit)) => Some(Pit::new(turn, pit.number() - 1)),
            (Reading::Numbers(numbering), Symbol::Numeral(number)) => numbering.pit(number, turn),
            _ => None,
        }
    }
}
