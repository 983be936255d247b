//! The computer player and the solver. They know the rules, and have no clock: they work a slice at
//! a time, and the caller decides when time is up.

mod analyst;
mod assessment;
pub mod bench;
pub mod endgames;
pub mod games;
mod level;
pub mod network;
pub mod node;
pub mod rank;
pub mod rows;
mod search;
mod sight;
pub mod solver;
mod thinker;
mod value;

pub use assessment::{Analysis, Assessment, Proof};
pub use level::Level;
pub use sight::{Knowledge, Sight};
pub use value::Value;

use crate::rules::{Pit, Position, Rules};

/// The computer player of one game.
pub trait Thinker {
    fn rules(&self) -> Rules;

    /// Builds a little of the endgame table, which only level 6 uses. False once it is whole.
    fn prepare_a_slice(&mut self) -> bool;

    /// Drops what earlier searches found.
    fn forget(&mut self);

    /// Takes up a position of its game. The same seed gives the same whims on every platform.
    fn consider(&mut self, position: &Position, sight: Sight, seed: u64);

    /// Works for a few milliseconds, and one depth at most. False once the move is decided.
    fn think_a_slice(&mut self) -> bool;

    /// `None` in a finished game.
    fn progress(&self) -> Option<Progress>;

    /// The best move, and the play expected after it.
    fn line(&self) -> Vec<Pit>;

    /// Takes up a position, to weigh each of its moves.
    fn analyse(&mut self, position: &Position);

    /// Works for a few milliseconds. False once nothing is left to find.
    fn analyse_a_slice(&mut self) -> bool;

    /// `None` in a finished game, and before the first slice.
    fn analysis(&self) -> Option<Analysis>;
}

/// Where the thinking stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub best: Pit,
    pub value: Value,
    /// In turns.
    pub depth: u8,
    pub nodes: u64,
}

pub fn thinker(rules: Rules) -> Box<dyn Thinker> {
    crate::with_game!(rules, G => Box::new(thinker::ThinkerFor::<G>::new()))
}
