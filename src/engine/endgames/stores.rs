//! Builds the tables of Kalah and Mangala, one number of seeds at a time.
//!
//! A move that scores leads to fewer seeds, whose gains are known. Any other move only carries
//! seeds along the mover's row: even a relay reaches the other row only past the store. So each gain
//! is computed once, if the rows whose seeds are nearest the end come first. One row is played
//! against many in a run, which the processor predicts well.

use std::ops::Range;

use crate::engine::games::{OPPONENT, PLACES, PackedGame, STORE};
use crate::engine::rank::{Arrangements, other_share, own_share, rank};
use crate::engine::rows::{Column, Row, Rows, seeds_at};
use crate::rules::{RuleSet, Rules};

const ARRANGEMENTS_PER_SLICE: usize = 50_000;
/// An opponent's row with a seed in every pit, against which any move that can capture does.
const FULL_ROW: Row = 0x01_01_01_01_01_01;

/// The state of the build for one split of the seeds between the rows, with either row to move.
pub struct Builder {
    seeds: u8,
    lighter_seeds: u8,
    /// The rows with the larger share of the seeds, sorted by `distance_to_row_end`.
    heavier: Vec<RankedRow>,
    lighter: Vec<RankedRow>,
    /// The current range of `heavier`. Its rows have the same distance, so none leads to another.
    group: Range<usize>,
    /// The number of rows played so far: first the group's against the lighter rows, then the
    /// lighter rows against the group.
    moved: usize,
    best: Vec<i8>,
}

/// A row with its part of a rank, both as the mover's row and as the opponent's.
#[derive(Clone, Copy)]
struct RankedRow {
    row: Row,
    as_own: usize,
    as_other: usize,
}

impl Builder {
    pub fn first(seeds: u8) -> Builder {
        Builder::new(seeds, 0)
    }

    fn new(seeds: u8, lighter_seeds: u8) -> Builder {
        let heavier_seeds = seeds - lighter_seeds;
        let (mut heavier, lighter) =
            (ranked_rows(heavier_seeds, lighter_seeds), ranked_rows(lighter_seeds, heavier_seeds));
        heavier.sort_by_cached_key(distance_to_row_end);
        // The first group is the single row that has all its seeds in its last pit.
        Builder { seeds, lighter_seeds, heavier, lighter, group: 0..1, moved: 0, best: Vec::new() }
    }

    /// Builds for one slice. Returns false once the table covers this number of seeds.
    pub fn advance<G: PackedGame>(&mut self, gains: &mut [i8]) -> bool {
        let mut done = 0;
        // A relay is several sowings.
        while done < ARRANGEMENTS_PER_SLICE / if G::HAS_LONG_TURNS { 2 } else { 1 } {
            let (group, lighter) = (&self.heavier[self.group.clone()], self.lighter.as_slice());
            let run = match self.moved.checked_sub(group.len()) {
                None => Some((&group[self.moved], lighter)),
                Some(index) => lighter.get(index).map(|mover| (mover, group)),
            };
            if let Some((mover, others)) = run {
                play_against::<G>(mover, others, &mut self.best, gains);
                (self.moved, done) = (self.moved + 1, done + others.len());
            } else if let rest @ [first, ..] = &self.heavier[self.group.end..] {
                let size = rest
                    .partition_point(|it| distance_to_row_end(it) == distance_to_row_end(first));
                (self.group, self.moved) = (self.group.end..self.group.end + size, 0);
            } else if self.lighter_seeds < self.seeds / 2 {
                *self = Builder::new(self.seeds, self.lighter_seeds + 1);
            } else {
                return false;
            }
        }
        true
    }
}

/// Lists every row of `seeds` seeds, ranked for an opposite row of `facing` seeds.
fn ranked_rows(seeds: u8, facing: u8) -> Vec<RankedRow> {
    let rows = Arrangements::of_one_row(seeds).map(|rows| rows.own);
    let ranked = |row| RankedRow {
        row,
        as_own: own_share(row) as usize,
        as_other: other_share(Rows { own: facing.into(), other: row }) as usize,
    };
    rows.map(ranked).collect()
}

fn distance_to_row_end(ranked: &RankedRow) -> u32 {
    Rows { own: ranked.row, other: 0 }.running_totals()[..5].iter().map(|&it| u32::from(it)).sum()
}

/// Stores the gain of `mover` against each of `others`, which must all hold the same number of
/// seeds.
fn play_against<G: PackedGame>(
    mover: &RankedRow,
    others: &[RankedRow],
    best: &mut Vec<i8>,
    gains: &mut [i8],
) {
    let first = Rows { own: mover.row, other: others[0].row };
    let swept = G::sweep(first);
    best.clear();
    best.resize(others.len(), swept.map_or(i8::MIN, |gain| gain as i8));
    for column in G::moves(first).filter(|_| swept.is_none()) {
        try_move::<G>(mover.row, column, others, best, gains);
    }
    others.iter().zip(best).for_each(|(other, best)| gains[mover.as_own + other.as_other] = *best);
}

fn try_move<G: PackedGame>(
    own: Row,
    column: Column,
    others: &[RankedRow],
    best: &mut [i8],
    gains: &[i8],
) {
    let trial = G::sow(Rows { own, other: FULL_ROW }, column);
    let pairs = others.iter().zip(best);
    // In Kalah this is the place of the last seed, counted from the mover's first pit.
    let reach = column.index() + seeds_at(own, column.index());
    let has_plain_sowings = matches!(G::RULE_SET, RuleSet::Kalah | RuleSet::KalahEmpty);
    if trial.gain == 0 {
        let share = other_share(Rows { own: others[0].row, other: trial.rows.other }) as usize;
        pairs.for_each(|(other, best)| *best = (*best).max(-gains[other.as_own + share]));
    } else if has_plain_sowings && (OPPONENT..PLACES).contains(&reach) {
        // The sowing ends in the opponent's row and takes nothing, so half of the rank is known.
        let (sown, left) = (trial.rows.own - FULL_ROW, trial.rows.other);
        let share = other_share(Rows { own: others[0].row + sown, other: left }) as usize;
        pairs.for_each(|(other, best)| {
            let next = gains[own_share(other.row + sown) as usize + share];
            *best = (*best).max(trial.gain as i8 - next);
        });
    } else if G::RULES == Rules::Kalah && reach == STORE {
        // The last seed goes straight to the store, and the opponent's row is not touched.
        let (left, share) = (trial.rows.own, own_share(trial.rows.own) as usize);
        pairs.for_each(|(other, best)| {
            let next = gains[share + other_share(Rows { own: left, other: other.row }) as usize];
            *best = (*best).max(trial.gain as i8 + next);
        });
    } else {
        pairs.for_each(|(other, best)| {
            let ply = G::sow(Rows { own, other: other.row }, column);
            *best = (*best).max(ply.gain as i8 + ply.for_mover(gains[rank(ply.rows) as usize]));
        });
    }
}
