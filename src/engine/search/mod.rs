//! The search that chooses moves: alpha-beta with a principal variation and a table.

mod evaluator;
mod iterative_deepening;
#[cfg(test)]
mod tests;
mod transposition_table;

pub use evaluator::{Evaluator, Objective};
pub use iterative_deepening::IterativeDeepening;
pub use transposition_table::TranspositionTable;

use super::games::{PackedGame, Ply};
use super::network::SEED;
use super::node::Node;
use super::rows::{Column, Columns};
use super::value::Value;
use transposition_table::{Bound, Entry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// Every move to the same depth: the value is exactly that of plain minimax.
    Full,
    /// Moves that look bad get a shorter look. None is skipped, so a certain value is still proven.
    Selective,
}

/// The search reached `pause_at`. The table keeps what it had finished, so asking again goes on
/// from about where it was.
#[derive(Debug)]
pub struct Paused;

pub struct Search<'a, G> {
    pub evaluator: Evaluator<'a, G>,
    pub table: &'a mut TranspositionTable,
    pub breadth: Breadth,
    /// Each move made counts as one.
    pub nodes: u64,
    pub pause_at: u64,
}

/// A move, with what it leads to.
#[derive(Clone, Copy, Default)]
struct Branch {
    column: Column,
    ply: Ply,
    /// For the mover.
    static_value: Value,
}

/// A value outside it need only be a bound.
#[derive(Clone, Copy)]
struct Window {
    alpha: Value,
    beta: Value,
}

impl<G: PackedGame> Search<'_, G> {
    /// `depth` is in turns, and at least 1. The game is not over at `node`.
    fn alpha_beta(&mut self, node: &Node, depth: u8, window: Window) -> Result<Value, Paused> {
        let key = self.evaluator.objective.key(node);
        let mut entry = self.table.get(key);
        if self.is_answered_by(&entry, depth, window) {
            return Ok(entry.value());
        }
        if self.nodes >= self.pause_at {
            return Err(Paused);
        }

        let (mut best, mut tried) = (-Value::INFINITY, 0);
        let mut untried = G::moves(node.rows);
        while best < window.beta && !untried.is_empty() {
            let mut branches = [Branch::default(); 6];
            let cutoff = if depth == 1 { window.beta } else { Value::INFINITY };
            for branch in self.next_branches(node, &mut entry, &mut untried, cutoff, &mut branches)
            {
                let window = Window { alpha: window.alpha.max(best), ..window };
                let value = self.try_branch(node, branch, depth, tried, window)?;
                if value > window.alpha {
                    entry.best = Some(branch.column);
                }
                (best, tried) = (best.max(value), tried + 1);
                if best >= window.beta {
                    break;
                }
            }
        }

        entry.depth = depth;
        entry.set_value(best);
        entry.bound = match best {
            _ if best >= window.beta => Bound::Lower,
            _ if best <= window.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        self.table.put(key, entry);
        Ok(best)
    }

    #[inline]
    fn is_answered_by(&self, entry: &Entry, depth: u8, window: Window) -> bool {
        let value = entry.value();
        let is_above = entry.bound != Bound::Upper && value >= window.beta;
        let is_below = entry.bound != Bound::Lower && value <= window.alpha;
        let answers = is_above || is_below || entry.bound == Bound::Exact;
        // No depth would bring a certain result back among the estimates.
        let is_proven_cutoff = value.certainty().is_some()
            && (is_above && window.beta.certainty().is_none()
                || is_below && window.alpha.certainty().is_none());
        match self.breadth {
            Breadth::Full => answers && entry.depth == depth,
            Breadth::Selective => answers && entry.depth >= depth || is_proven_cutoff,
        }
    }

    /// The next moves to try, the best-looking first. A glance is costly, so it stops short at one
    /// that will probably settle the matter: the table's move, or one that looks good `enough`.
    #[inline]
    fn next_branches<'b>(
        &mut self,
        node: &Node,
        entry: &mut Entry,
        untried: &mut Columns,
        cutoff: Value,
        branches: &'b mut [Branch; 6],
    ) -> &'b [Branch] {
        let known = entry.best.filter(|&column| untried.contains(column));
        let mut count = 0;
        for column in known.into_iter().chain(*untried) {
            *untried = untried.without(column);
            let ply = G::sow(node.rows, column);
            let static_value = entry.static_value(column, || self.evaluate_move(node, &ply));
            self.nodes += 1;
            insert(&mut branches[..=count], Branch { column, ply, static_value });
            count += 1;
            if known.is_some() || static_value >= cutoff {
                break;
            }
        }
        &branches[..count]
    }

    pub fn evaluate_move(&self, node: &Node, ply: &Ply) -> Value {
        ply.for_mover(self.evaluator.evaluate(&node.after::<G>(ply))).a_ply_earlier()
    }

    /// The value of a move, after `tried` others. It must first show, in cheaper searches, that it
    /// can beat them.
    #[inline]
    fn try_branch(
        &mut self,
        node: &Node,
        branch: &Branch,
        depth: u8,
        tried: u8,
        window: Window,
    ) -> Result<Value, Paused> {
        // An extra turn is part of the same turn. A chain of them is finite: each stores a seed.
        let depth = if branch.ply.extra_turn { depth } else { depth.saturating_sub(1) };
        let next = node.after::<G>(&branch.ply);
        if depth == 0 || self.evaluator.is_exact(&next) {
            return Ok(branch.static_value);
        }
        let null_window = Window { alpha: window.alpha, beta: window.alpha + 1 };
        let is_wide = window.beta > null_window.beta;
        let reduction = match self.breadth {
            Breadth::Selective if tried > 0 || !is_wide => {
                reduction(branch, depth, tried, window.alpha)
            }
            _ => 0,
        };
        if reduction > 0 {
            let value = match depth.saturating_sub(reduction) {
                0 => branch.static_value,
                depth => self.search_child(&next, &branch.ply, depth, null_window)?,
            };
            if value <= window.alpha {
                return Ok(value);
            }
        }
        if tried > 0 && is_wide {
            let value = self.search_child(&next, &branch.ply, depth, null_window)?;
            if value <= window.alpha || value >= window.beta {
                return Ok(value);
            }
        }
        self.search_child(&next, &branch.ply, depth, window)
    }

    /// The window and the value are those of the side that made `ply`.
    #[inline]
    fn search_child(
        &mut self,
        next: &Node,
        ply: &Ply,
        depth: u8,
        window: Window,
    ) -> Result<Value, Paused> {
        let (alpha, beta) = (window.alpha.a_ply_later(), window.beta.a_ply_later());
        let window = match ply.extra_turn {
            true => Window { alpha, beta },
            false => Window { alpha: -beta, beta: -alpha },
        };
        Ok(ply.for_mover(self.alpha_beta(next, depth, window)?).a_ply_earlier())
    }
}

/// Keeps the best-looking first. The last place is free.
#[inline]
fn insert(branches: &mut [Branch], branch: Branch) {
    let mut place = branches.len() - 1;
    while place > 0 && branches[place - 1].static_value < branch.static_value {
        branches[place] = branches[place - 1];
        place -= 1;
    }
    branches[place] = branch;
}

/// By how many turns to shorten the first look at a move: the more, the later it comes and the
/// further it seems to fall short of `alpha`.
#[inline]
fn reduction(branch: &Branch, depth: u8, tried: u8, alpha: Value) -> u8 {
    let shortfall = (alpha - branch.static_value).clamp(0, 8 * SEED);
    let lateness = (2 * tried).checked_ilog2().unwrap_or(0) * (depth + 1).ilog2();
    // A turn for every seed and a half, and a quarter for each step of lateness.
    ((2 * shortfall / 3 + lateness as i32 * SEED / 4) / SEED) as u8
}
