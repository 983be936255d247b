//! Iterative deepening from one position, in slices.

use super::{Branch, Paused, Search, Window};
use crate::engine::games::Game;
use crate::engine::node::Node;
use crate::engine::rows::Column;
use crate::engine::value::Value;

pub struct Deepening {
    root: Node,
    /// The best so far comes first. Never empty.
    candidates: Vec<Candidate>,
    /// The depth under way. At 0, each move only gets a glance.
    depth: u8,
    /// How many candidates have been searched to it.
    tried: usize,
    /// Of the first candidate, without its whim.
    value: Value,
}

struct Candidate {
    column: Column,
    /// By how much it is overrated, as long as its value is an estimate.
    whim: i32,
}

/// What a search has found so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub best: Column,
    pub value: Value,
    /// Every move has been searched this many turns ahead.
    pub depth: u8,
}

impl Deepening {
    /// `None` without a move. Each comes with its whim.
    pub fn new(root: Node, moves: impl Iterator<Item = (Column, i32)>) -> Option<Deepening> {
        let candidates: Vec<_> = moves.map(|(column, whim)| Candidate { column, whim }).collect();
        let value = Value::default();
        (!candidates.is_empty()).then_some(Deepening {
            root,
            candidates,
            tried: 0,
            depth: 0,
            value,
        })
    }

    pub fn finding(&self) -> Finding {
        Finding {
            best: self.candidates[0].column,
            value: self.value,
            depth: self.depth.saturating_sub(1),
        }
    }

    pub fn has_finished(&self, depth: u8) -> bool {
        self.depth > depth
    }

    pub fn has_a_choice(&self) -> bool {
        self.candidates.len() > 1
    }

    /// Finishes the next depth, unless the search pauses first.
    pub fn deepen<G: Game>(&mut self, search: &mut Search<G>) -> Result<(), Paused> {
        while let Some(&Candidate { column, whim }) = self.candidates.get(self.tried) {
            let alpha = match self.tried {
                0 => -Value::INFINITY,
                _ if self.value.certainty().is_some() => self.value,
                _ => self.value + (self.candidates[0].whim - whim),
            };
            let ply = G::sow(self.root.rows, column);
            let branch = Branch { column, ply, glance: search.glance(&self.root, &ply) };
            search.nodes += 1;
            let window = Window { alpha, beta: Value::INFINITY };
            let value =
                search.try_branch(&self.root, &branch, self.depth, self.tried as u8, window)?;
            if value > alpha {
                self.value = value;
                self.candidates[..=self.tried].rotate_right(1);
            }
            self.tried += 1;
        }
        (self.tried, self.depth) = (0, self.depth + 1);
        Ok(())
    }
}
