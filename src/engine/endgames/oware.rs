//! Builds Oware's table by retrograde analysis, one number of seeds at a time. Positions repeat in
//! this game, but the 100-ply rule ends every cycle, so the gains are worked back from the final
//! sweep, ply by ply.

use super::QUIET_PLY_STRIDE;
use crate::engine::games::{Oware, PackedGame};
use crate::engine::rank::{Arrangements, count_below, rank};
use crate::engine::rows::Rows;
use crate::rules::QUIET_LIMIT;

type Layers = [i8; (QUIET_LIMIT / QUIET_PLY_STRIDE) as usize];

const ARRANGEMENTS_PER_SLICE: usize = 10_000;
const MOVES_PER_SLICE: usize = 500_000;

/// The state of the build for one number of seeds. Its vectors are indexed from the first
/// arrangement with that many.
pub struct Builder {
    seeds: u8,
    unlisted: Arrangements,
    /// Each arrangement's best gain by a capture or the sweep, which does not depend on the count
    /// of quiet plies.
    settled: Vec<i8>,
    /// The moves that capture nothing, listed once because they are followed a hundred times. Each
    /// is twice the index that it leads to, plus 1 if it is its arrangement's last move.
    moves: Vec<u32>,
    /// The count of quiet plies that `gains` is being computed for. `later` holds the gains one ply
    /// on.
    quiet_plies: u8,
    gains: Vec<i8>,
    later: Vec<i8>,
    next_move: usize,
    next_arrangement: usize,
}

impl Builder {
    /// Creates a builder with the capacity that `max_seeds` will need, so that each builder fits in
    /// the memory that the previous one freed.
    pub fn new(seeds: u8, max_seeds: u8) -> Builder {
        let count = count(max_seeds);
        Builder {
            seeds,
            unlisted: Arrangements::of(seeds),
            settled: Vec::with_capacity(count + 1),
            moves: Vec::with_capacity(max_moves(max_seeds)),
            quiet_plies: QUIET_LIMIT,
            gains: Vec::with_capacity(count + 1),
            later: Vec::with_capacity(count + 1),
            next_move: 0,
            next_arrangement: 0,
        }
    }

    pub fn bytes(seeds: u8) -> u64 {
        3 * count(seeds) as u64 + 4 * max_moves(seeds) as u64
    }

    /// Builds for one slice. Returns false once the table covers this number of seeds.
    pub fn advance(&mut self, table: &mut [Layers]) -> bool {
        if self.quiet_plies < QUIET_LIMIT {
            self.follow_moves();
            if self.next_move < self.moves.len() {
                return true;
            }
            if self.quiet_plies.is_multiple_of(QUIET_PLY_STRIDE) {
                let layer = usize::from(self.quiet_plies / QUIET_PLY_STRIDE);
                let table = &mut table[count_below(self.seeds) as usize..];
                table.iter_mut().zip(&self.gains).for_each(|(kept, &gain)| kept[layer] = gain);
            }
        } else {
            for _ in 0..ARRANGEMENTS_PER_SLICE {
                let Some(rows) = self.unlisted.next() else { break };
                self.list(rows, table);
            }
            if self.settled.len() < count(self.seeds) {
                return true;
            }
            debug_assert!(self.moves.len() <= max_moves(self.seeds));
            // An arrangement with no quiet move leads to this sentinel, whose value is never
            // chosen.
            self.settled.push(i8::MAX);
            self.gains.push(i8::MAX);
        }
        self.step_back()
    }

    fn list(&mut self, rows: Rows, table: &[Layers]) {
        let (first, listed) = (count_below(self.seeds), self.moves.len());
        let mut settled = Oware::sweep(rows).map_or(i8::MIN, |swept| swept as i8);
        for ply in Oware::moves(rows).map(|column| Oware::sow(rows, column)) {
            match ply.gain {
                0 => self.moves.push(2 * (rank(ply.rows) - first) as u32),
                gain => settled = settled.max(gain as i8 - table[rank(ply.rows) as usize][0]),
            }
        }
        match self.moves[listed..].last_mut() {
            Some(last) => *last += 1,
            None => self.moves.push(2 * count(self.seeds) as u32 + 1),
        }
        self.settled.push(settled);
        self.gains.push(rows.surplus() as i8);
    }

    fn follow_moves(&mut self) {
        let end = self.moves.len().min(self.next_move + MOVES_PER_SLICE);
        let (gains, later) = (self.gains.as_mut_slice(), self.later.as_slice());
        let mut from = self.next_arrangement;
        for &to in &self.moves[self.next_move..end] {
            gains[from] = gains[from].max(-later[to as usize / 2]);
            from += to as usize % 2;
        }
        (self.next_move, self.next_arrangement) = (end, from);
    }

    fn step_back(&mut self) -> bool {
        let Some(earlier) = self.quiet_plies.checked_sub(1) else { return false };
        self.quiet_plies = earlier;
        std::mem::swap(&mut self.gains, &mut self.later);
        self.gains.clone_from(&self.settled);
        (self.next_move, self.next_arrangement) = (0, 0);
        true
    }
}

fn count(seeds: u8) -> usize {
    (count_below(seeds + 1) - count_below(seeds)) as usize
}

/// Returns the capacity to reserve for moves. A given pit is non-empty in as many arrangements as
/// there are of one seed fewer. From ten seeds on, over a tenth of those moves capture or are illegal.
fn max_moves(seeds: u8) -> usize {
    6 * seeds.checked_sub(1).map_or(0, count) / 10 * 9 + 4000
}
