//! Narrows the proven bounds on one move's final margin, a slice at a time.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::prover::Prover;
use super::query::{Query, payoff_of_ply};
use crate::engine::games::PackedGame;
use crate::engine::history::History;
use crate::engine::node::Node;
use crate::engine::rows::Column;
use crate::rules::Rules;

/// The proven bounds on the final margin after a move. Oware stops at 25, so there only the sign is
/// proven.
pub struct MarginBounds {
    root: Node,
    column: Column,
    least: i32,
    most: i32,
}

impl MarginBounds {
    pub fn new<G: PackedGame>(root: Node, history: &History, column: Column) -> MarginBounds {
        let (ply, seeds) = (G::sow(root.rows, column), root.rows.seeds());
        let next = root.after::<G>(&ply);
        let at_repetition = history.is_repeated_by(&ply).then(|| next.margin_by_rows());
        let end = at_repetition.or(next.final_margin::<G>()).map(|margin| ply.for_mover(margin));
        let (least, most) = end.map_or((root.lead - seeds, root.lead + seeds), |it| (it, it));
        MarginBounds { root, column, least, most }
    }

    pub fn margins(&self) -> RangeInclusive<i32> {
        self.least..=self.most
    }

    pub fn is_open<G: PackedGame>(&self) -> bool {
        self.least < self.most && (G::RULES != Rules::Oware || !self.has_outcome())
    }

    /// Tightens the bounds with an outcome that was proven elsewhere.
    pub fn set_outcome(&mut self, outcome: Ordering) {
        match outcome {
            Ordering::Greater => self.least = self.least.max(1),
            Ordering::Less => self.most = self.most.min(-1),
            Ordering::Equal => (self.least, self.most) = (0, 0),
        }
    }

    /// Runs the prover for about `nodes` nodes: first on the outcome, then outwards from `guess`,
    /// an estimate of the margin.
    pub fn narrow<G: PackedGame>(&mut self, prover: &mut Prover<G>, guess: i32, nodes: u64) {
        prover.start_slice(nodes);
        let Node { rows, lead, quiet_plies } = self.root;
        let ply = G::sow(rows, self.column);
        while self.is_open::<G>() {
            // Every set-up has an even number of seeds, so margins are even.
            let target = if self.has_outcome() { guess & !1 } else { 2 * i32::from(guess > 0) };
            let target = target.clamp(self.least + 2, self.most);
            let query = Query { rows, quiet_plies, payoff: (rows.seeds() + target - lead) / 2 };
            let Ok(bound) = prover.bound(&query.after::<G>(&ply)) else { return };
            let margin = lead + 2 * payoff_of_ply(&ply, bound) - rows.seeds();
            match (G::RULES, margin >= target) {
                (Rules::Oware, true) => self.least = target.min(1),
                (Rules::Oware, false) => self.most = (target - 2).max(-1),
                (_, true) => self.least = margin,
                (_, false) => self.most = margin,
            }
        }
    }

    fn has_outcome(&self) -> bool {
        self.least.signum() == self.most.signum()
    }
}
