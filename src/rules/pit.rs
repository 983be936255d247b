use std::fmt::{self, Write};

use super::Side;

/// One of the twelve pits. A move is named by the pit it sows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pit(u8);

impl Pit {
    pub(super) const PER_ROW: u8 = 6;
    pub(super) const COUNT: u8 = 2 * Pit::PER_ROW;

    pub(crate) fn new(side: Side, column: u8) -> Pit {
        debug_assert!(column < Pit::PER_ROW);
        Pit(side as u8 * Pit::PER_ROW + column)
    }

    /// Returns every pit, in sowing order from `A`.
    pub fn all() -> impl Iterator<Item = Pit> {
        (0..Pit::COUNT).map(Pit)
    }

    pub fn from_letter(letter: char) -> Option<Pit> {
        Pit::all().find(|pit| pit.letter() == letter)
    }

    pub fn letter(self) -> char {
        char::from(b"ABCDEFabcdef"[self.index()])
    }

    pub fn side(self) -> Side {
        if self.0 < Pit::PER_ROW { Side::South } else { Side::North }
    }

    /// Returns the pit's number from 1 to 6, in its row's sowing order.
    pub fn number(self) -> u8 {
        self.0 % Pit::PER_ROW + 1
    }

    /// Returns the pit across the board, so `A` faces `f`.
    pub(super) fn facing(self) -> Pit {
        Pit(Pit::COUNT - 1 - self.0)
    }

    pub(super) fn next(self) -> Pit {
        Pit((self.0 + 1) % Pit::COUNT)
    }

    pub(super) fn ends_its_row(self) -> bool {
        self.number() == Pit::PER_ROW
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(self.letter())
    }
}

impl fmt::Debug for Pit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Writes moves in notation, one letter per ply, as in `FfBe`.
pub fn letters(moves: &[Pit]) -> String {
    moves.iter().map(|pit| pit.letter()).collect()
}
