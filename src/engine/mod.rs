//! The computer player and the solver. They know the rules, and have no clock: they work a slice at
//! a time, and the caller decides when time is up.

mod analyser;
mod assessment;
pub mod bench;
pub mod endgames;
mod game_engine;
pub mod games;
mod level;
pub mod network;
pub mod node;
pub mod rank;
pub mod rows;
mod search;
mod search_config;
pub mod solver;
mod value;

pub use assessment::{Analysis, Assessment, Proof};
pub use level::Level;
pub use search_config::{Evaluation, SearchConfig};
pub use value::Value;

use crate::rules::{Pit, Position, Rules};

/// The computer player of one game.
pub trait Engine {
    fn rules(&self) -> Rules;

    /// Builds a little of the endgame table, which only level 6 uses. False once it is whole.
    fn build_endgames_slice(&mut self) -> bool;

    /// Drops what earlier searches found.
    fn clear_table(&mut self);

    /// Takes up a position of its game. The same seed gives the same whims on every platform.
    fn start_search(&mut self, position: &Position, config: SearchConfig, seed: u64);

    /// Works for a few milliseconds, and one depth at most. False once the move is decided.
    fn search_slice(&mut self) -> bool;

    /// `None` in a finished game.
    fn progress(&self) -> Option<Progress>;

    /// The best move, and the play expected after it.
    fn principal_variation(&self) -> Vec<Pit>;

    /// Takes up a position, to weigh each of its moves.
    fn start_analysis(&mut self, position: &Position);

    /// Works for a few milliseconds. False once nothing is left to find.
    fn analyse_slice(&mut self) -> bool;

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

pub fn engine(rules: Rules) -> Box<dyn Engine> {
    crate::with_game!(rules, G => Box::new(game_engine::GameEngine::<G>::new()))
}
