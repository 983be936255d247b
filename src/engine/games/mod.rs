//! Implements the three games again on packed rows, without events or scores, for speed. A test
//! checks them against [`crate::rules`].

mod oware;
mod sowing;
mod stores;

pub use oware::{Oware, OwareTournament};
pub(super) use sowing::{OPPONENT, PLACES, STORE};
pub use stores::{Avalanche, Kalah, KalahEmpty, Mangala};

use super::rows::{Column, Columns, Rows};
use crate::rules::{RuleSet, Rules};

/// One set of rules, as a type. The search is compiled once for each, so that no node branches
/// on which game it is in.
pub trait PackedGame: Send + 'static {
    const RULE_SET: RuleSet;
    const RULES: Rules = Self::RULE_SET.rules();
    /// Whether one turn can go on in millions of ways, so that no search may finish it in one go.
    const HAS_LONG_TURNS: bool = false;

    /// Returns the legal moves. The result is meaningful only if `sweep` returns `None`.
    fn moves(rows: Rows) -> Columns;

    fn sow(rows: Rows, column: Column) -> Ply;

    /// If these rows end the game, returns how many more of their seeds go to the side to move than
    /// to the other.
    fn sweep(rows: Rows) -> Option<i32>;
}

/// The effect of one move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ply {
    /// The rows after the move, as the next side to move sees them.
    pub rows: Rows,
    /// The seeds that the mover scores.
    pub gain: u8,
    pub extra_turn: bool,
}

impl Ply {
    /// Converts a value for the next side to move into a value for the side that made this move.
    #[inline]
    pub fn for_mover<T: std::ops::Neg<Output = T>>(&self, value: T) -> T {
        if self.extra_turn { value } else { -value }
    }

    /// Returns Oware's count of plies since the last capture, after this ply. It is 0 in the other
    /// games.
    #[inline]
    pub fn quiet_plies<G: PackedGame>(&self, before: u8) -> u8 {
        if G::RULE_SET.has_quiet_limit() && self.gain == 0 { before + 1 } else { 0 }
    }
}

/// Evaluates an expression with `$game` as the [`PackedGame`] type of some [`RuleSet`].
#[doc(hidden)]
#[macro_export]
macro_rules! with_game {
    ($rules:expr, $game:ident => $body:expr) => {
        match $crate::rules::RuleSet::from($rules) {
            $crate::rules::RuleSet::Oware => {
                type $game = $crate::engine::games::Oware;
                $body
            }
            $crate::rules::RuleSet::OwareTournament => {
                type $game = $crate::engine::games::OwareTournament;
                $body
            }
            $crate::rules::RuleSet::Kalah => {
                type $game = $crate::engine::games::Kalah;
                $body
            }
            $crate::rules::RuleSet::KalahEmpty => {
                type $game = $crate::engine::games::KalahEmpty;
                $body
            }
            $crate::rules::RuleSet::Avalanche => {
                type $game = $crate::engine::games::Avalanche;
                $body
            }
            $crate::rules::RuleSet::Mangala => {
                type $game = $crate::engine::games::Mangala;
                $body
            }
        }
    };
}
