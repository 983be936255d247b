//! Chooses moves by principal variation search: alpha-beta with null windows and a transposition
//! table.

mod evaluator;
mod iterative_deepening;
#[cfg(test)]
mod tests;
mod transposition_table;

pub use evaluator::{Evaluator, Objective};
pub use iterative_deepening::IterativeDeepening;
pub use transposition_table::TranspositionTable;

use std::cmp::Ordering;

use super::games::{PackedGame, Ply};
use super::history::History;
use super::network::SEED;
use super::node::Node;
use super::rows::{Column, Columns};
use super::value::Value;
use transposition_table::{Bound, Entry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// Every move is searched to the same depth, so the value is exactly that of plain minimax.
    Full,
    /// Moves that look bad are searched less deep. None is pruned, so a certain value is still
    /// proven.
    Selective,
}

/// The signal that the search reached `pause_at`. The transposition table keeps the finished
/// subtrees, so repeating the call resumes from about the same place.
#[derive(Debug)]
pub struct Paused;

pub struct Search<'a, G> {
    pub evaluator: Evaluator<'a, G>,
    pub table: &'a mut TranspositionTable,
    /// The history ends at the node being searched, and is left as it was found.
    pub history: &'a mut History,
    pub breadth: Breadth,
    /// The node count, in which each move made counts as one.
    pub nodes: u64,
    pub pause_at: u64,
}

/// A move with its effect and its static value.
#[derive(Clone, Copy, Default)]
struct Branch {
    column: Column,
    ply: Ply,
    /// The static evaluation after the move, for the side that makes it.
    static_value: Value,
    /// Whether the move ends the game by bringing back an earlier position.
    repeats: bool,
}

/// An alpha-beta window. A value outside it need only be a bound.
#[derive(Clone, Copy)]
struct Window {
    alpha: Value,
    beta: Value,
}

impl<G: PackedGame> Search<'_, G> {
    /// Returns the value of `node`, where the game must not be over. `depth` is in turns, and at
    /// least 1.
    fn alpha_beta(&mut self, node: &Node, depth: u8, window: Window) -> Result<Value, Paused> {
        let key = self.evaluator.objective.key(node);
        let mut entry = self.table.get(key);
        if self.is_certain_of_another_history(&entry) {
            if let Some(estimate) = borrowed_cutoff(&entry, depth, window) {
                return Ok(estimate);
            }
        } else if self.is_answered_by(&entry, depth, window) {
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
        if G::RULE_SET.ends_at_repetition() {
            entry.history = self.history.digest();
        }
        entry.bound = match best {
            _ if best >= window.beta => Bound::Lower,
            _ if best <= window.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        self.table.put(key, entry);
        Ok(best)
    }

    /// Whether the entry's value was proven after other positions than those played here. That proof
    /// may end at one of those, or pass through one of these. Estimates are shared regardless.
    #[inline]
    fn is_certain_of_another_history(&self, entry: &Entry) -> bool {
        G::RULE_SET.ends_at_repetition()
            && entry.value().certainty().is_some()
            && entry.history != self.history.digest()
    }

    #[inline]
    fn is_answered_by(&self, entry: &Entry, depth: u8, window: Window) -> bool {
        let value = entry.value();
        let is_above = entry.bound != Bound::Upper && value >= window.beta;
        let is_below = entry.bound != Bound::Lower && value <= window.alpha;
        let answers = is_above || is_below || entry.bound == Bound::Exact;
        // A certain value cuts off against an estimated bound at any depth, since a deeper search
        // would not turn it back into an estimate.
        let is_proven_cutoff = value.certainty().is_some()
            && (is_above && window.beta.certainty().is_none()
                || is_below && window.alpha.certainty().is_none());
        match self.breadth {
            Breadth::Full => answers && entry.depth == depth,
            Breadth::Selective => answers && entry.depth >= depth || is_proven_cutoff,
        }
    }

    /// Returns the next moves to try, best static value first. Evaluation is costly, so the batch
    /// stops at a move that will probably cause a cutoff: the table's move, or one that reaches
    /// `cutoff`.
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
            let branch = self.branch(node, column, |ply| {
                entry.static_value(column, || self.evaluate_move(node, ply))
            });
            self.nodes += 1;
            insert(&mut branches[..=count], branch);
            count += 1;
            if known.is_some() || branch.static_value >= cutoff {
                break;
            }
        }
        &branches[..count]
    }

    /// Makes a move. `evaluate` gives its static value, unless it ends the game by a repetition.
    #[inline]
    fn branch(&self, node: &Node, column: Column, evaluate: impl FnOnce(&Ply) -> Value) -> Branch {
        let ply = G::sow(node.rows, column);
        let repeats = G::RULE_SET.ends_at_repetition() && self.history.is_repeated_by(&ply);
        let static_value = match repeats {
            true => {
                let margin = node.after::<G>(&ply).margin_by_rows();
                ply.for_mover(self.evaluator.ending(margin)).a_ply_earlier()
            }
            false => evaluate(&ply),
        };
        Branch { column, ply, static_value, repeats }
    }

    pub fn evaluate_move(&self, node: &Node, ply: &Ply) -> Value {
        ply.for_mover(self.evaluator.evaluate(&node.after::<G>(ply))).a_ply_earlier()
    }

    /// Returns the value of a move that comes after `tried` others. The move gets a full search
    /// only if it first beats alpha in a reduced search and in a null-window search.
    #[inline]
    fn try_branch(
        &mut self,
        node: &Node,
        branch: &Branch,
        depth: u8,
        tried: u8,
        window: Window,
    ) -> Result<Value, Paused> {
        // Where turns are short, an extra turn costs no depth. A chain of them is finite, because
        // each stores a seed.
        let is_free = branch.ply.extra_turn && !G::HAS_LONG_TURNS;
        let depth = if is_free { depth } else { depth.saturating_sub(1) };
        let next = node.after::<G>(&branch.ply);
        if depth == 0 || branch.repeats || self.evaluator.is_exact(&next) {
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

    /// Searches the node after `ply`. The window and the value are those of the side that made
    /// `ply`.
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
        if G::RULE_SET.ends_at_repetition() {
            self.history.push(ply);
        }
        let value = self.alpha_beta(next, depth, window);
        if G::RULE_SET.ends_at_repetition() {
            self.history.pop();
        }
        Ok(ply.for_mover(value?).a_ply_earlier())
    }
}

/// Returns the cutoff that a win or a loss proven for another history gives. It is the window's own
/// bound, and only if that is an estimate, so that it can never become part of a proof.
#[inline]
fn borrowed_cutoff(entry: &Entry, depth: u8, window: Window) -> Option<Value> {
    let bound = match entry.value().certainty()? {
        Ordering::Greater if entry.bound != Bound::Upper => window.beta,
        Ordering::Less if entry.bound != Bound::Lower => window.alpha,
        _ => return None,
    };
    (entry.depth >= depth && bound.certainty().is_none()).then_some(bound)
}

/// Inserts a branch so that the best static value stays first. The slice's last element must be
/// free.
#[inline]
fn insert(branches: &mut [Branch], branch: Branch) {
    let mut place = branches.len() - 1;
    while place > 0 && branches[place - 1].static_value < branch.static_value {
        branches[place] = branches[place - 1];
        place -= 1;
    }
    branches[place] = branch;
}

/// Returns the late move reduction, in turns. It grows with the move's place in the order, and with
/// how far its static value falls short of `alpha`.
#[inline]
fn reduction(branch: &Branch, depth: u8, tried: u8, alpha: Value) -> u8 {
    let shortfall = (alpha - branch.static_value).clamp(0, 8 * SEED);
    let lateness = (2 * tried).checked_ilog2().unwrap_or(0) * (depth + 1).ilog2();
    // The reduction is a turn for every seed and a half of shortfall, and a quarter of a turn for
    // each step of lateness.
    ((2 * shortfall / 3 + lateness as i32 * SEED / 4) / SEED) as u8
}
