//! Iterative deepening from one position, in slices.

use std::cmp::Ordering;

use super::{Branch, Paused, Search, Window};
use crate::engine::games::PackedGame;
use crate::engine::node::Node;
use crate::engine::rows::Column;
use crate::engine::value::Value;

pub struct IterativeDeepening {
    root: Node,
    /// The best at this depth comes first. Never empty.
    candidates: Vec<Candidate>,
    /// The depth under way. At 0, each move only gets a glance.
    depth: u8,
    /// How many candidates have been searched to it.
    tried: usize,
    result: SearchResult,
}

#[derive(Clone, Copy)]
struct Candidate {
    column: Column,
    /// By how much it is overrated, as long as its value is an estimate.
    noise: i32,
    /// The latest, without the whim. A deeper search may miss a proof, which then stands.
    value: Value,
}

/// What a search has found so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub best: Column,
    pub value: Value,
    /// Every move has been searched this many turns ahead.
    pub depth: u8,
}

impl IterativeDeepening {
    /// `None` without a move. Each comes with its whim.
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

    /// For a change of goal, since values of the two cannot be compared.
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
        let ply = G::sow(self.root.rows, column);
        let branch = Branch { column, ply, static_value: search.evaluate_move(&self.root, &ply) };
        search.nodes += 1;
        let window = Window { alpha, beta: Value::INFINITY };
        let found = search.try_branch(&self.root, &branch, self.depth, self.tried as u8, window)?;

        let value = if found.certainty().is_none() && before.certainty().is_some() {
            before
        } else {
            found
        };
        // At or below `alpha` it is an upper bound, which can prove a loss but not a win.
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
