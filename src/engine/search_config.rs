//! Defines the settings of one search.

use super::network::SEED;
use super::search::{Breadth, Objective};
use super::value::Value;
use crate::rules::{Position, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchConfig {
    pub evaluation: Evaluation,
    /// The maximum depth, in turns. At 0 the search sees one sowing, and not the extra turn that
    /// may follow.
    pub depth: u8,
    /// The search stops after about this many nodes.
    pub nodes: u64,
    /// Each root move gets a random bonus of up to this much, so that games vary. One seed is
    /// `SEED`.
    pub noise: i32,
    /// Whether the search reuses the transposition table of earlier searches. If not, its move
    /// depends only on the position and the seed.
    pub reuses_table: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    /// A position is valued by the seeds already scored, and nothing else.
    Scores,
    Network,
    NetworkAndEndgames,
}

impl SearchConfig {
    /// This depth is enough to see the end of Oware's 100 plies.
    pub const MAX_DEPTH: u8 = 120;

    pub const FULL_STRENGTH: SearchConfig = SearchConfig {
        evaluation: Evaluation::NetworkAndEndgames,
        depth: SearchConfig::MAX_DEPTH,
        nodes: u64::MAX,
        noise: SEED / 16,
        reuses_table: true,
    };

    /// Plain alpha-beta on the scores with a transposition table, which the full engine is measured
    /// against.
    pub const BASELINE: SearchConfig =
        SearchConfig { evaluation: Evaluation::Scores, noise: 0, ..SearchConfig::FULL_STRENGTH };

    /// Whether only the clock holds the search back. It may then use the book and the prover.
    pub(super) fn is_unlimited(&self) -> bool {
        *self == SearchConfig { noise: self.noise, ..SearchConfig::FULL_STRENGTH }
    }

    pub(super) fn max_nodes(&self) -> u64 {
        self.nodes.min(6_u64.saturating_pow(u32::from(self.depth) + 2))
    }

    /// Returns the objective, given the value so far. In Kalah and Mangala a narrow loss is soon
    /// proven, so a losing side that played for the outcome would prefer any heavier loss that is
    /// not yet proven.
    pub(super) fn objective(&self, position: &Position, value: Value) -> Objective {
        let rules = position.rules();
        // Kalah's win is proven so early that always taking the quickest one would make every game
        // alike.
        let stored: u8 = Side::BOTH.iter().map(|&side| position.board().score(side)).sum();
        if rules == Rules::Kalah && self.evaluation == Evaluation::NetworkAndEndgames && stored < 12
        {
            return Objective::Margin;
        }
        let is_ahead = value >= Value::estimate(2 * SEED);
        let for_outcome =
            is_ahead || rules == Rules::Oware || self.evaluation == Evaluation::Scores;
        if for_outcome { Objective::Outcome } else { Objective::Margin }
    }

    /// Returns whether to reduce moves. The scores alone say too little about which moves are bad.
    pub(super) fn breadth(&self) -> Breadth {
        match self.evaluation {
            Evaluation::Scores => Breadth::Full,
            Evaluation::Network | Evaluation::NetworkAndEndgames => Breadth::Selective,
        }
    }
}
