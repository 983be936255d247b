//! Defines the null-window query that the solver is built on.

use super::proof_table::{Key, ProofEntry};
use crate::engine::games::{PackedGame, Ply};
use crate::engine::rows::Rows;
use crate::rules::QUIET_LIMIT;

/// The question whether the side to move can get a payoff of at least `payoff`. Scores play no part
/// in it, so one proof serves every score.
///
/// The answer is a *bound* on the true payoff: a lower bound if the query holds, and an upper bound
/// if not.
#[derive(Clone, Copy, Default)]
pub struct Query {
    pub rows: Rows,
    pub quiet_plies: u8,
    pub payoff: i32,
}

impl Query {
    /// Returns the query that decides whether `ply` satisfies this one. After an extra turn it is
    /// the mover's again, and otherwise it asks whether the opponent can prevent the payoff.
    #[inline]
    pub fn after<G: PackedGame>(&self, ply: &Ply) -> Query {
        let wanted = self.payoff - i32::from(ply.gain);
        let payoff = if ply.extra_turn { wanted } else { ply.rows.seeds() - wanted + 1 };
        Query { rows: ply.rows, quiet_plies: ply.quiet_plies::<G>(self.quiet_plies), payoff }
    }

    /// Returns the bound if no search is needed, because the game is over or a side already has
    /// what it needs.
    #[inline]
    pub fn trivial_bound<G: PackedGame>(&self) -> Option<i32> {
        let swept = G::sweep(self.rows)
            .or_else(|| (self.quiet_plies >= QUIET_LIMIT).then(|| self.rows.surplus()));
        match swept {
            Some(gain) => Some(self.payoff_for_gain(gain)),
            None if self.payoff <= 0 => Some(0),
            None => Some(self.rows.seeds()).filter(|&seeds| seeds < self.payoff),
        }
    }

    #[inline]
    pub fn bound_in(&self, proof: &ProofEntry) -> Option<i32> {
        match proof.at_least >= self.payoff {
            true => Some(proof.at_least),
            false => (proof.at_most < self.payoff).then_some(proof.at_most),
        }
    }

    /// Returns the payoff that leaves the mover `gain` seeds ahead of the opponent.
    #[inline]
    pub fn payoff_for_gain(&self, gain: i32) -> i32 {
        (self.rows.seeds() + gain) / 2
    }

    /// Returns the value midway between the least gain that satisfies the query and the greatest
    /// that does not.
    #[inline]
    pub fn gain_to_beat(&self) -> i32 {
        2 * self.payoff - 1 - self.rows.seeds()
    }

    /// Returns the fewest seeds that either side must score to settle the query.
    #[inline]
    pub fn distance(&self) -> i32 {
        self.payoff.min(self.rows.seeds() + 1 - self.payoff)
    }

    #[inline]
    pub fn key(&self) -> Key {
        Key::new(self.rows, self.quiet_plies)
    }
}

/// Returns the mover's payoff from a ply, given the payoff of the next side to move.
#[inline]
pub fn payoff_of_ply(ply: &Ply, next: i32) -> i32 {
    i32::from(ply.gain) + if ply.extra_turn { next } else { ply.rows.seeds() - next }
}
