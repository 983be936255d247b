//! Packs the twelve pits into two integers for the search.

use crate::rules::{Pit, Position, Side};

/// A row of six pits, one byte each, with the first in sowing order in the lowest byte.
pub type Row = u64;

const ONES: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = 0x0000_8080_8080_8080;

/// The pits as the side to move sees them, so that South and North share table entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rows {
    pub own: Row,
    pub other: Row,
}

/// A move, as an index from 0 to 5 into the mover's row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Column(u8);

/// A set of moves. It iterates from the end of the row, as those moves are more often good.
#[derive(Clone, Copy, Debug)]
pub struct Columns(u64);

impl Rows {
    pub fn of(position: &Position) -> Rows {
        let row = |side: Side| {
            side.pits().rev().fold(0, |row, pit| row << 8 | Row::from(position.board().seeds(pit)))
        };
        Rows { own: row(position.turn()), other: row(position.turn().other()) }
    }

    pub fn from_pits([a, b, c, d, e, f, g, h, i, j, k, l]: [u8; 12]) -> Rows {
        Rows {
            own: Row::from_le_bytes([a, b, c, d, e, f, 0, 0]),
            other: Row::from_le_bytes([g, h, i, j, k, l, 0, 0]),
        }
    }

    /// Returns the mover's six pits, then the opponent's.
    #[inline]
    pub fn pits(self) -> [u8; 12] {
        let [a, b, c, d, e, f, ..] = self.own.to_le_bytes();
        let [g, h, i, j, k, l, ..] = self.other.to_le_bytes();
        [a, b, c, d, e, f, g, h, i, j, k, l]
    }

    /// Returns the prefix sums of the pits, each including its own pit.
    #[inline]
    pub fn running_totals(self) -> [u8; 12] {
        let own = self.own.wrapping_mul(ONES);
        Rows { own, other: (self.other + (own >> 56)).wrapping_mul(ONES) }.pits()
    }

    #[inline]
    pub fn seeds(self) -> i32 {
        total(self.own + self.other)
    }

    /// Returns how many more seeds the mover's row holds than the opponent's.
    #[inline]
    pub fn surplus(self) -> i32 {
        total(self.own) - total(self.other)
    }

    /// Returns the same pits as the other side sees them.
    #[inline]
    #[must_use]
    pub fn flipped(self) -> Rows {
        Rows { own: self.other, other: self.own }
    }
}

#[inline]
fn total(row: Row) -> i32 {
    (row.wrapping_mul(ONES) >> 56) as i32
}

#[inline]
pub fn seeds_at(row: Row, column: u8) -> u8 {
    (row >> (8 * column)) as u8
}

#[inline]
pub fn emptied(row: Row, column: u8) -> Row {
    row & !(0xFF << (8 * column))
}

impl Column {
    pub fn new(index: u8) -> Option<Column> {
        (index < 6).then_some(Column(index))
    }

    pub fn of(pit: Pit) -> Column {
        Column(pit.number() - 1)
    }

    pub fn pit(self, side: Side) -> Pit {
        Pit::new(side, self.0)
    }

    #[inline]
    pub fn index(self) -> u8 {
        self.0
    }
}

impl Columns {
    /// Returns the columns whose pit holds at least as many seeds as the same byte of `least`.
    #[inline]
    pub fn holding(row: Row, least: Row) -> Columns {
        Columns(((row | HIGH_BITS) - least) & HIGH_BITS)
    }

    #[inline]
    pub fn not_empty(row: Row) -> Columns {
        Columns::holding(row, HIGH_BITS >> 7)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> i32 {
        total(self.0 >> 7)
    }

    #[inline]
    pub fn contains(self, column: Column) -> bool {
        seeds_at(self.0, column.0) != 0
    }

    #[inline]
    #[must_use]
    pub fn without(self, column: Column) -> Columns {
        Columns(emptied(self.0, column.0))
    }
}

impl Iterator for Columns {
    type Item = Column;

    #[inline]
    fn next(&mut self) -> Option<Column> {
        let bit = self.0.checked_ilog2()?;
        self.0 ^= 1 << bit;
        Some(Column(bit as u8 / 8))
    }
}
