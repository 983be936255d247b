//! The three games on packed rows: the rules again, without events or scores, for speed. A test
//! holds them equal to [`crate::rules`].

mod oware;
mod sowing;
mod stores;

pub use oware::Oware;
pub use stores::{Kalah, Mangala};

use super::rows::{Column, Columns, Rows};
use crate::rules::Rules;

/// Search is compiled once for each game, so that no node asks which one it is in.
pub trait PackedGame: Send + 'static {
    const RULES: Rules;

    /// Meaningful only where `sweep` finds that the game goes on.
    fn moves(rows: Rows) -> Columns;

    fn sow(rows: Rows, column: Column) -> Ply;

    /// If these rows end the game, how many more of their seeds go to the side to move than to the
    /// other.
    fn sweep(rows: Rows) -> Option<i32>;
}

/// What a move does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ply {
    /// As whoever moves next sees them.
    pub rows: Rows,
    /// The seeds that the mover scores.
    pub gain: u8,
    /// The mover moves again.
    pub extra_turn: bool,
}

impl Ply {
    /// Turns a value for whoever moves next into one for the mover.
    #[inline]
    pub fn for_mover<T: std::ops::Neg<Output = T>>(&self, value: T) -> T {
        if self.extra_turn { value } else { -value }
    }

    /// Oware's count of plies since the last capture, after this one. In the other games, 0.
    #[inline]
    pub fn quiet_plies<G: PackedGame>(&self, before: u8) -> u8 {
        if G::RULES == Rules::Oware && self.gain == 0 { before + 1 } else { 0 }
    }
}

/// Evaluates an expression with `$game` as the [`Game`] type of some [`Rules`].
#[doc(hidden)]
#[macro_export]
macro_rules! with_game {
    ($rules:expr, $game:ident => $body:expr) => {
        match $rules {
            $crate::rules::Rules::Oware => {
                type $game = $crate::engine::games::Oware;
                $body
            }
            $crate::rules::Rules::Kalah => {
                type $game = $crate::engine::games::Kalah;
                $body
            }
            $crate::rules::Rules::Mangala => {
                type $game = $crate::engine::games::Mangala;
                $body
            }
        }
    };
}
