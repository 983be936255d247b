//! The one question the solver asks.

use super::proof_table::{Key, ProofEntry};
use crate::engine::games::{PackedGame, Ply};
use crate::engine::rows::Rows;
use crate::rules::QUIET_LIMIT;

/// That the side to move can haul at least so many of the seeds on the board. Scores play no part
/// in it, so one proof serves them all.
///
/// It is answered by a *bound* on the true haul: a lower one if it holds, an upper one if not.
#[derive(Clone, Copy, Default)]
pub struct Query {
    pub rows: Rows,
    pub quiet_plies: u8,
    pub payoff: i32,
}

impl Query {
    /// The claim that settles whether a ply makes this one good. It is the mover's own again after
    /// an extra turn, and otherwise the opponent's denial.
    #[inline]
    pub fn after<G: PackedGame>(&self, ply: &Ply) -> Query {
        let wanted = self.payoff - i32::from(ply.gain);
        let payoff = if ply.extra_turn { wanted } else { ply.rows.seeds() - wanted + 1 };
        Query { rows: ply.rows, quiet_plies: ply.quiet_plies::<G>(self.quiet_plies), payoff }
    }

    /// The bound, if the game is over or a side already has what it needs.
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

    /// The haul that leaves the mover this many seeds up on the other.
    #[inline]
    pub fn payoff_for_gain(&self, gain: i32) -> i32 {
        (self.rows.seeds() + gain) / 2
    }

    /// Midway between the least gain that makes it hold and the greatest that does not.
    #[inline]
    pub fn gain_to_beat(&self) -> i32 {
        2 * self.payoff - 1 - self.rows.seeds()
    }

    /// The fewest seeds that either side must score to settle it.
    #[inline]
    pub fn distance(&self) -> i32 {
        self.payoff.min(self.rows.seeds() + 1 - self.payoff)
    }

    #[inline]
    pub fn key(&self) -> Key {
        Key::new(self.rows, self.quiet_plies)
    }
}

/// The mover's haul by a ply, from that of whoever moves next.
#[inline]
pub fn payoff_of_ply(ply: &Ply, next: i32) -> i32 {
    i32::from(ply.gain) + if ply.extra_turn { next } else { ply.rows.seeds() - next }
}
