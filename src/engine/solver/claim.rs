//! The one question the solver asks.

use super::proofs::{Key, Proof};
use crate::engine::games::{Game, Ply};
use crate::engine::rows::Rows;
use crate::rules::QUIET_LIMIT;

/// That the side to move can haul at least so many of the seeds on the board. Scores play no part
/// in it, so one proof serves them all.
///
/// It is answered by a *bound* on the true haul: a lower one if it holds, an upper one if not.
#[derive(Clone, Copy, Default)]
pub struct Claim {
    pub rows: Rows,
    pub quiet_plies: u8,
    pub haul: i32,
}

impl Claim {
    /// The claim that settles whether a ply makes this one good. It is the mover's own again after
    /// an extra turn, and otherwise the opponent's denial.
    #[inline]
    pub fn after<G: Game>(&self, ply: &Ply) -> Claim {
        let wanted = self.haul - i32::from(ply.gain);
        let haul = if ply.again { wanted } else { ply.rows.seeds() - wanted + 1 };
        Claim { rows: ply.rows, quiet_plies: ply.quiet_plies::<G>(self.quiet_plies), haul }
    }

    /// The bound, if the game is over or a side already has what it needs.
    #[inline]
    pub fn bound_at_sight<G: Game>(&self) -> Option<i32> {
        let swept = G::sweep(self.rows)
            .or_else(|| (self.quiet_plies >= QUIET_LIMIT).then(|| self.rows.surplus()));
        match swept {
            Some(gain) => Some(self.haul_for(gain)),
            None if self.haul <= 0 => Some(0),
            None => Some(self.rows.seeds()).filter(|&seeds| seeds < self.haul),
        }
    }

    #[inline]
    pub fn bound_in(&self, proof: &Proof) -> Option<i32> {
        match proof.at_least >= self.haul {
            true => Some(proof.at_least),
            false => (proof.at_most < self.haul).then_some(proof.at_most),
        }
    }

    /// The haul that leaves the mover this many seeds up on the other.
    #[inline]
    pub fn haul_for(&self, gain: i32) -> i32 {
        (self.rows.seeds() + gain) / 2
    }

    /// Midway between the least gain that makes it hold and the greatest that does not.
    #[inline]
    pub fn gain_to_beat(&self) -> i32 {
        2 * self.haul - 1 - self.rows.seeds()
    }

    /// The fewest seeds that either side must score to settle it.
    #[inline]
    pub fn distance(&self) -> i32 {
        self.haul.min(self.rows.seeds() + 1 - self.haul)
    }

    #[inline]
    pub fn key(&self) -> Key {
        Key::new(self.rows, self.quiet_plies)
    }
}

/// The mover's haul by a ply, from that of whoever moves next.
#[inline]
pub fn haul_by(ply: &Ply, next: i32) -> i32 {
    i32::from(ply.gain) + if ply.again { next } else { ply.rows.seeds() - next }
}
