//! Computes the static evaluation of a position, without looking ahead.

use crate::engine::endgames::{EndgameTable, QUIET_PLY_STRIDE};
use crate::engine::games::PackedGame;
use crate::engine::network::{Network, SEED};
use crate::engine::node::Node;
use crate::engine::value::Value;
use crate::rules::Rules;

/// The quantity that a search maximises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// The search plays to win: a certain win is above every estimate, and a certain loss below.
    Outcome,
    /// The search plays for seeds: every value is a margin, and none is marked certain.
    Margin,
}

impl Objective {
    /// Returns the transposition key, which includes the objective because the two kinds of value
    /// cannot be compared.
    #[inline]
    pub fn key(self, node: &Node) -> u64 {
        node.key() | (self as u64) << 63
    }
}

/// A static evaluator. With neither a network nor an endgame table, it uses the scores alone.
pub struct Evaluator<'a, G> {
    pub objective: Objective,
    pub network: Option<&'a Network>,
    pub endgames: Option<&'a EndgameTable<G>>,
}

impl<G: PackedGame> Evaluator<'_, G> {
    /// Each seed on the board keeps a game going for roughly this many plies.
    const PLIES_PER_SEED: i32 = if matches!(G::RULES, Rules::Oware) { 16 } else { 2 };

    /// Whether `evaluate` is exact for this node, so that searching it would add nothing.
    #[inline]
    pub fn is_exact(&self, node: &Node) -> bool {
        let in_table = self.endgames.is_some_and(|it| it.holds(node.rows, node.quiet_plies));
        in_table || node.final_margin::<G>().is_some()
    }

    pub fn evaluate(&self, node: &Node) -> Value {
        if let Some(margin) = node.final_margin::<G>() {
            return self.ending(margin);
        }
        let seeds = node.rows.seeds();
        let margin = |gain: i8| (node.lead + i32::from(gain)) * SEED;
        if let Some(gains) = self.endgames.and_then(|it| it.gains(node.rows)) {
            if G::RULE_SET.ends_at_repetition() {
                return Value::estimate(node.lead * SEED + blend(gains));
            }
            let kept = margin(gains[usize::from(node.quiet_plies / QUIET_PLY_STRIDE)]);
            if !node.quiet_plies.is_multiple_of(QUIET_PLY_STRIDE) {
                return Value::estimate(kept);
            }
            // An Oware win counts as nearer if it would still hold with few plies left before the
            // limit.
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

    /// Returns the value of a game that has ended with this margin.
    #[inline]
    pub fn ending(&self, margin: i32) -> Value {
        // Oware stops at 25, so its margin says little and only the speed of a win counts.
        let ignores_margin = G::RULES == Rules::Oware && self.objective == Objective::Outcome;
        let margin = if ignores_margin { 48 * margin.signum() } else { margin };
        self.certain(margin * SEED, 0)
    }

    #[inline]
    fn certain(&self, margin: i32, plies: i32) -> Value {
        match self.objective {
            Objective::Outcome => Value::certain(margin, plies),
            Objective::Margin => Value::estimate(margin),
        }
    }
}

/// Estimates a gain where a repetition ends the game, from the gains under the 100-ply ending. Each
/// weighs as much as the plies that it has left, and a capture that comes sooner is in more of them.
#[inline]
fn blend(gains: &[i8]) -> i32 {
    let sum: i32 =
        gains.iter().rev().zip(1..).map(|(&gain, weight)| i32::from(gain) * weight).sum();
    sum * SEED / (1..=gains.len() as i32).sum::<i32>()
}
