//! Provides the computer player and the solver. They depend only on the rules and have no clock:
//! they work a slice at a time, and the caller decides when time is up.

mod analyser;
mod assessment;
pub mod bench;
pub mod book;
pub mod endgames;
mod game_engine;
pub mod games;
mod history;
mod level;
mod margin_search;
pub mod network;
pub mod node;
mod perfect_play;
pub mod rank;
mod reviewer;
pub mod rows;
mod search;
mod search_config;
pub mod solver;
mod value;

pub use assessment::{Analysis, Assessment, Proof};
pub use level::Level;
pub use search_config::{Evaluation, SearchConfig};
pub use value::Value;

use crate::rules::{Game, Pit, RuleSet};

/// The computer player for one set of rules.
pub trait Engine {
    fn rule_set(&self) -> RuleSet;

    /// Builds one slice of the endgame table, which levels 1 to 5 do not use. Returns false once
    /// the table is complete.
    fn build_endgames_slice(&mut self) -> bool;

    /// Makes the next search start with an empty transposition table.
    fn clear_table(&mut self);

    /// Starts a search for the best move of a game, whose earlier positions count where a repetition
    /// ends it. The same seed gives the same noise on every platform.
    fn start_search(&mut self, game: &Game, config: SearchConfig, seed: u64);

    /// Searches for a few milliseconds, and finishes at most one depth. Returns false once the move
    /// is decided.
    fn search_slice(&mut self) -> bool;

    /// Returns the state of the search, or `None` in a finished game.
    fn progress(&self) -> Option<Progress>;

    /// Returns the search's value if it is certain, and otherwise an estimate of the final margin,
    /// which costs a sixteenth of the search's work so far. It is `None` in a finished game.
    fn score(&mut self) -> Option<Value>;

    /// Returns the best move and the moves expected to follow it.
    fn principal_variation(&self) -> Vec<Pit>;

    /// Starts an analysis of every legal move of a game's last position.
    fn start_analysis(&mut self, game: &Game);

    /// Analyses for a few milliseconds. Returns false once nothing is left to find.
    fn analyse_slice(&mut self) -> bool;

    /// Returns the analysis so far, or `None` in a finished game and before the first slice.
    fn analysis(&self) -> Option<Analysis>;

    /// Starts the review of a game's last position, in which the game must not be over. It ends any
    /// search or analysis.
    fn start_review(&mut self, game: &Game);

    /// Reviews for a few milliseconds, and returns the values once a fixed amount of work is done.
    fn review_slice(&mut self) -> Option<Analysis>;
}

/// The best move found so far, and the work that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub best: Pit,
    pub value: Value,
    /// The depth completed, in turns.
    pub depth: u8,
    pub nodes: u64,
}

pub fn engine(rules: impl Into<RuleSet>) -> Box<dyn Engine> {
    let rules: RuleSet = rules.into();
    crate::with_game!(rules, G => Box::new(game_engine::GameEngine::<G>::new()))
}
