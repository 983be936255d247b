//! What a position is worth at a glance, without looking ahead.

use crate::engine::endgames::{EndgameTable, QUIET_PLY_STRIDE};
use crate::engine::games::PackedGame;
use crate::engine::network::{Network, SEED};
use crate::engine::node::Node;
use crate::engine::value::Value;
use crate::rules::Rules;

/// What a search plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// A certain win is above every estimate, and a certain loss below.
    Outcome,
    /// Every value is a margin, and none is called certain.
    Margin,
}

impl Objective {
    /// A table keeps the values of the two apart.
    #[inline]
    pub fn key(self, node: &Node) -> u64 {
        node.key() | (self as u64) << 63
    }
}

/// With neither a network nor a table, it goes by the scores alone.
pub struct Evaluator<'a, G> {
    pub objective: Objective,
    pub network: Option<&'a Network>,
    pub endgames: Option<&'a EndgameTable<G>>,
}

impl<G: PackedGame> Evaluator<'_, G> {
    /// Roughly how long each seed on the board keeps a game going.
    const PLIES_PER_SEED: i32 = if matches!(G::RULES, Rules::Oware) { 16 } else { 2 };

    /// Whether looking ahead would tell no more than `glance`.
    #[inline]
    pub fn is_exact(&self, node: &Node) -> bool {
        let in_table = self.endgames.is_some_and(|it| it.holds(node.rows, node.quiet_plies));
        in_table || node.final_margin::<G>().is_some()
    }

    pub fn evaluate(&self, node: &Node) -> Value {
        if let Some(margin) = node.final_margin::<G>() {
            // Oware stops at 25, so its margin says little: the sooner the better is all.
            let ignores_margin = G::RULES == Rules::Oware && self.objective == Objective::Outcome;
            let margin = if ignores_margin { 48 * margin.signum() } else { margin };
            return self.certain(margin * SEED, 0);
        }
        let seeds = node.rows.seeds();
        let margin = |gain: i8| (node.lead + i32::from(gain)) * SEED;
        if let Some(gains) = self.endgames.and_then(|it| it.gains(node.rows)) {
            let kept = margin(gains[usize::from(node.quiet_plies / QUIET_PLY_STRIDE)]);
            if !node.quiet_plies.is_multiple_of(QUIET_PLY_STRIDE) {
                return Value::estimate(kept);
            }
            // An Oware win is nearer if it would also stand with few plies left.
            let delay = (kept - margin(gains[gains.len() - 1])) * kept.signum() / SEED;
            return self.certain(kept, seeds * Self::PLIES_PER_SEED + delay.max(0));
        }
        let gain = self.network.map_or(0, |network| network.gain(node.rows));
        let margin = node.lead * SEED + gain.clamp(-seeds * SEED, seeds * SEED);
        match node.has_majority() {
            true => self.certain(margin, seeds * Self::PLIES_PER_SEED),
            false => Value::estimate(margin),
        }
    }

    #[inline]
    fn certain(&self, margin: i32, plies: i32) -> Value {
        match self.objective {
            Objective::Outcome => Value::certain(margin, plies),
            Objective::Margin => Value::estimate(margin),
        }
    }
}
