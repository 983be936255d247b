//! Defines the search's value of a position for the side to move.

use std::cmp::Ordering;
use std::ops::{Add, Neg, Sub};

use super::network::SEED;

/// Either an estimate of the final margin, in [`SEED`]s, or a certain win or loss, which lies
/// beyond every estimate. A wider or nearer win is worth more, so a losing side holds out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(i32);

const MIN_WIN: i32 = 8_000;
const WIN: i32 = 16_000;
/// A win is worth this much less for each ply that it is further away.
const PLY_PENALTY: i32 = SEED / 8;

impl Value {
    pub const INFINITY: Value = Value(30_000);

    #[inline]
    pub fn estimate(margin: i32) -> Value {
        Value(margin)
    }

    /// Creates a win or a loss. The sign of `margin` must be certain, but its size and the plies
    /// still to play may be guesses.
    #[inline]
    pub fn certain(margin: i32, plies: i32) -> Value {
        Value(margin.signum() * (WIN - PLY_PENALTY * plies) + margin / 2)
    }

    /// Returns `Greater` for a certain win and `Less` for a certain loss. A draw looks like an
    /// estimate of 0.
    #[inline]
    pub fn certainty(self) -> Option<Ordering> {
        (self.0.abs() >= MIN_WIN).then(|| self.0.cmp(&0))
    }

    /// Returns the estimate in hundredths of a seed. A certain win is 10,000, more than any margin.
    pub fn hundredths(self) -> i32 {
        self.certainty().map_or(self.0 * 100 / SEED, |sign| 10_000 * sign as i32)
    }

    /// Returns the value as seen one ply earlier, where a certain result is further away.
    #[inline]
    pub fn a_ply_earlier(self) -> Value {
        Value(self.0 - self.0.signum() * (self.0.abs() - MIN_WIN).clamp(0, PLY_PENALTY))
    }

    /// Reverses `a_ply_earlier`, for passing a window down to a child node.
    #[inline]
    pub fn a_ply_later(self) -> Value {
        Value(self.0 + self.certainty().map_or(0, |sign| PLY_PENALTY * sign as i32))
    }

    #[inline]
    pub fn packed(self) -> i16 {
        self.0 as i16
    }

    #[inline]
    pub fn unpack(packed: i16) -> Value {
        Value(packed.into())
    }
}

impl Neg for Value {
    type Output = Value;

    #[inline]
    fn neg(self) -> Value {
        Value(-self.0)
    }
}

impl Add<i32> for Value {
    type Output = Value;

    #[inline]
    fn add(self, more: i32) -> Value {
        Value(self.0 + more)
    }
}

impl Sub for Value {
    type Output = i32;

    #[inline]
    fn sub(self, other: Value) -> i32 {
        self.0 - other.0
    }
}
