//! Follows a game that is written in pit numbers, whose figures may also be move numbers or a result.

use super::error::Cause;
use super::reading::Numbering;
use crate::rules::Side;

pub struct Numerals {
    /// The numberings that have every number so far.
    pub numberings: Vec<Numbering>,
    /// Whether the first move has a move number. If not, no move has one.
    pub is_numbered: bool,
    /// Whether the first moves are a pair such as `2-5`.
    is_dashed: bool,
    rows: Rows,
}

/// Watches for a table whose first column counts its rows, since those figures look like pits.
#[derive(Default)]
struct Rows {
    line: u32,
    count: u32,
    first_width: u32,
    is_miscounted: bool,
}

impl Numerals {
    pub fn new(is_numbered: bool, is_dashed: bool) -> Numerals {
        Numerals {
            numberings: Numbering::ALL.into(),
            is_numbered,
            is_dashed,
            rows: Rows::default(),
        }
    }

    pub fn push(&mut self, number: u32, line: u32) -> Result<(), Cause> {
        let rows = &mut self.rows;
        if std::mem::replace(&mut rows.line, line) != line {
            rows.count += 1;
            rows.is_miscounted |= number != rows.count;
        }
        rows.first_width += u32::from(rows.count == 1);
        self.numberings.retain(|it| it.pit(number, Side::South).is_some());
        if self.numberings.is_empty() { Err(Cause::NoNumbering(number)) } else { Ok(()) }
    }

    /// Whether the lines begin with 1, 2, 3 and so on, each before one or two moves.
    pub fn may_count_rows(&self) -> bool {
        let Rows { count, first_width, is_miscounted, .. } = self.rows;
        !self.is_numbered && !is_miscounted && matches!((first_width, count), (3, 2..) | (2, 4..))
    }

    /// Whether a pair that no move number precedes is two moves rather than the result. Returns `None`
    /// if it may be either.
    pub fn takes_pair(&self, pair: [u32; 2], is_last: bool) -> Option<bool> {
        let has_zero = self.numberings.contains(&Numbering::ZeroToFive);
        match (self.is_dashed && !self.is_numbered, is_points(pair)) {
            (true, true) if is_last => (!has_zero).then_some(false),
            (true, _) => Some(true),
            (false, true) => Some(false),
            (false, false) => None,
        }
    }
}

pub fn is_points(pair: [u32; 2]) -> bool {
    matches!(pair, [1, 0] | [0, 1])
}
