//! Gives every arrangement of seeds a *rank*: an index without gaps, in which fewer seeds come
//! first.

use std::ops::Range;

use super::rows::{Row, Rows};

/// A rank fits in this many bits, even with 72 seeds.
pub const BITS: u32 = 47;

/// `FEWER[pit][seeds]` counts the ways to put fewer than `seeds` in `pit + 1` pits.
static FEWER: [[u64; 128]; 12] = {
    let mut fewer = [[0; 128]; 12];
    let mut index = 0;
    while index < 12 * 128 {
        let (pit, seeds) = (index / 128, index % 128);
        if seeds > 0 {
            fewer[pit][seeds] =
                fewer[pit][seeds - 1] + if pit == 0 { 1 } else { fewer[pit - 1][seeds] };
        }
        index += 1;
    }
    fewer
};

#[inline]
pub fn rank(rows: Rows) -> u64 {
    own_share(rows.own) + other_share(rows)
}

/// Returns the part of a rank that depends on the mover's row alone.
#[inline]
pub fn own_share(own: Row) -> u64 {
    share(Rows { own, other: 0 }, 0..6)
}

/// Returns the rest of a rank, which depends on the opponent's row and on the total of the mover's.
#[inline]
pub fn other_share(rows: Rows) -> u64 {
    share(rows, 6..12)
}

#[inline]
fn share(rows: Rows, pits: Range<usize>) -> u64 {
    let totals = rows.running_totals();
    pits.map(|pit| FEWER[pit][usize::from(totals[pit] & 127)]).sum()
}

/// Returns how many arrangements have fewer seeds than this, which is also the rank of the first
/// with this many.
pub fn count_below(seeds: u8) -> u64 {
    FEWER[11][usize::from(seeds)]
}

/// An iterator over the arrangements of a number of seeds, in order of rank.
pub struct Arrangements(Option<[u8; 12]>);

impl Arrangements {
    pub fn of(seeds: u8) -> Arrangements {
        Arrangements(Some([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, seeds]))
    }

    /// Iterates over the arrangements with every seed in the mover's row, which rank last.
    pub fn of_one_row(seeds: u8) -> Arrangements {
        Arrangements(Some([0, 0, 0, 0, 0, seeds, 0, 0, 0, 0, 0, 0]))
    }
}

impl Iterator for Arrangements {
    type Item = Rows;

    fn next(&mut self) -> Option<Rows> {
        let mut pits = self.0?;
        let rows = Rows::from_pits(pits);
        self.0 = (1..12).find(|&pit| pits[pit] > 0).map(|pit| {
            pits[pit] -= 1;
            pits[pit - 1] = std::mem::take(&mut pits[0]) + 1;
            pits
        });
        Some(rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_count_the_arrangements_in_order() {
        let ranks = (0..=7).flat_map(Arrangements::of).map(rank);
        assert!(ranks.eq(0..count_below(8)));
        assert_eq!(count_below(13), 2_704_156);
        assert!(count_below(73) < 1 << BITS);
    }
}
