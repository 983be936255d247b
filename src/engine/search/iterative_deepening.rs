//! Runs iterative deepening from a root position, and can pause and resume.

use std::cmp::Ordering;

use super::{Paused, Search, Window};
use crate::engine::games::PackedGame;
use crate::engine::node::Node;
use crate::engine::rows::Column;
use crate::engine::value::Value;

pub struct IterativeDeepening {
    root: Node,
    /// The root moves, with the best at the current depth first. The list is never empty.
    candidates: Vec<Candidate>,
    /// The depth being searched. At depth 0, each move only gets its static value.
    depth: u8,
    /// The number of candidates already searched to that depth.
    tried: usize,
    result: SearchResult,
}

#[derive(Clone, Copy)]
struct Candidate {
    column: Column,
    /// A random bonus for this move, which applies only while its value is an estimate.
    noise: i32,
    /// The move's latest value, without noise. A certain value is kept even if a deeper search
    /// misses its proof.
    value: Value,
}

/// The best move and value found so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub best: Column,
    pub value: Value,
    /// Every move has been searched this many turns ahead.
    pub depth: u8,
}

impl IterativeDeepening {
    /// Creates a search over root moves, each paired with its noise. Returns `None` if there is no
    /// move.
    pub fn new(
        root: Node,
        moves: impl Iterator<Item = (Column, i32)>,
    ) -> Option<IterativeDeepening> {
        let value = Value::default();
        let candidates: Vec<_> =
            moves.map(|(column, noise)| Candidate { column, noise, value }).collect();
        let result = SearchResult { best: candidates.first()?.column, value, depth: 0 };
        Some(IterativeDeepening { root, candidates, depth: 0, tried: 0, result })
    }

    pub fn result(&self) -> SearchResult {
        self.result
    }

    /// Resets the moves' values after a change of objective, since the two kinds cannot be
    /// compared.
    pub fn clear_values(&mut self) {
        self.candidates.iter_mut().for_each(|candidate| candidate.value = Value::default());
    }

    pub fn has_finished(&self, depth: u8) -> bool {
        self.depth > depth
    }

    pub fn has_a_choice(&self) -> bool {
        self.candidates.len() > 1
    }

    /// Finishes the next depth, unless the search pauses first.
    pub fn deepen<G: PackedGame>(&mut self, search: &mut Search<G>) -> Result<(), Paused> {
        while self.tried < self.candidates.len() {
            self.try_next(search)?;
            self.tried += 1;
            let Candidate { column, value, .. } = self.candidates[0];
            let unrefuted = self.candidates[self.tried..].iter().find(|it| !is_lost(it.value));
            match unrefuted.filter(|_| is_lost(value)) {
                // The position is not lost while a move is still to be tried.
                Some(unrefuted) => self.result.best = unrefuted.column,
                None => (self.result.best, self.result.value) = (column, value),
            }
        }
        self.result.depth = self.depth;
        (self.tried, self.depth) = (0, self.depth + 1);
        Ok(())
    }

    fn try_next<G: PackedGame>(&mut self, search: &mut Search<G>) -> Result<(), Paused> {
        let (leader, Candidate { column, noise, value: before }) =
            (self.candidates[0], self.candidates[self.tried]);
        let alpha = match self.tried {
            0 => -Value::INFINITY,
            _ if leader.value.certainty().is_some() => leader.value,
            _ => leader.value + (leader.noise - noise),
        };
        let branch = search.branch(&self.root, column, |ply| search.evaluate_move(&self.root, ply));
        search.nodes += 1;
        let window = Window { alpha, beta: Value::INFINITY };
        let found = search.try_branch(&self.root, &branch, self.depth, self.tried as u8, window)?;

        let value = if found.certainty().is_none() && before.certainty().is_some() {
            before
        } else {
            found
        };
        // A value at or below `alpha` is an upper bound, which can prove a loss but not a win.
        if value > alpha || is_lost(value) {
            self.candidates[self.tried].value = value;
        }
        if value > alpha {
            self.candidates[..=self.tried].rotate_right(1);
        }
        Ok(())
    }
}

fn is_lost(value: Value) -> bool {
    value.certainty() == Some(Ordering::Less)
}
