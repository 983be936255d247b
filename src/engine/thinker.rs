//! Choosing a move: iterative deepening, in slices.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::evaluate::{INFINITY, Value, WIN};
use super::level::{Level, Limits};
use super::search::{Paused, Search};
use super::table::Table;
use crate::rules::{Pit, Position};

/// Counting work, not time, keeps a search repeatable.
const SLICE_NODES: u64 = 100_000;

/// The search for one move. A busy worker hears no message, so it thinks a slice at a time.
pub struct Thinker {
    position: Position,
    limits: Limits,
    search: Search,
    /// The best so far comes first. Never empty.
    candidates: Vec<Candidate>,
    /// The depth being searched, or `None` once the move is decided.
    depth: Option<u8>,
}

struct Candidate {
    pit: Pit,
    next: Position,
    whim: Value,
}

impl Thinker {
    /// `None` in a finished game. The same seed gives the same whims, on every platform.
    pub fn new(position: Position, level: Level, seed: u64) -> Option<Thinker> {
        let limits = level.limits(&position);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let candidates: Vec<Candidate> = position
            .successors()
            .map(|(pit, next)| Candidate { pit, next, whim: rng.random_range(0..=limits.whim) })
            .collect();
        let (depth, nodes) = match candidates.len() {
            0 => return None,
            1 => (None, 0),
            _ => (Some(1), limits.nodes),
        };
        let search = Search::new(Table::for_nodes(nodes));
        Some(Thinker { position, limits, search, candidates, depth })
    }

    /// The best move found so far.
    pub fn best(&self) -> Pit {
        self.candidates[0].pit
    }

    /// Whether more thinking would change nothing.
    pub fn has_decided(&self) -> bool {
        self.depth.is_none()
    }

    pub fn think_a_slice(&mut self) {
        let pause_at = self.limits.nodes.min(self.search.nodes + SLICE_NODES);
        while let Some(depth) = self.depth {
            // However long its chains of extra turns, a move is never played unsearched.
            self.search.pause_at = if depth == 1 { u64::MAX } else { pause_at };
            let Ok((index, value)) = self.best_at(depth) else {
                if self.search.nodes >= self.limits.nodes {
                    self.depth = None;
                }
                return;
            };
            // When every move loses, the last one that did not seem to holds out the longest.
            if value > -WIN || depth == 1 {
                self.candidates[..=index].rotate_right(1);
            }
            // The first depth that shows a win shows the quickest.
            let settled = value.abs() >= WIN || depth == self.limits.depth;
            self.depth = (!settled).then_some(depth + 1);
        }
    }

    /// The index of the candidate that is best, whims included, and its value without them.
    fn best_at(&mut self, depth: u8) -> Result<(usize, Value), Paused> {
        let (mut best, mut to_beat) = ((0, -INFINITY), -INFINITY);
        for (index, Candidate { next, whim, .. }) in self.candidates.iter().enumerate() {
            let alpha = to_beat - whim;
            let value = self.search.value_of_move(&self.position, next, depth, alpha, INFINITY)?;
            if value > alpha {
                (best, to_beat) = ((index, value), value + whim);
            }
        }
        Ok(best)
    }
}
