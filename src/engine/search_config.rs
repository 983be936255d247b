//! How one move is thought about.

use super::network::SEED;
use super::search::{Breadth, Objective};
use super::value::Value;
use crate::rules::{Position, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchConfig {
    pub evaluation: Evaluation,
    /// How many turns it looks ahead, at most. At 0 it sees one sowing, and not the extra turn that
    /// may follow.
    pub depth: u8,
    /// It stops after about this many nodes.
    pub nodes: u64,
    /// Each move is overrated by a random amount up to this, so that games vary.
    pub noise: i32,
    /// It builds on its earlier searches. Otherwise its move depends on nothing but the position
    /// and the seed.
    pub reuses_table: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    /// It counts the seeds scored, and nothing else.
    Scores,
    Network,
    /// The network and the endgame table.
    NetworkAndEndgames,
}

impl SearchConfig {
    /// Deep enough to see the end of Oware's 100 plies.
    pub const MAX_DEPTH: u8 = 120;

    pub const FULL_STRENGTH: SearchConfig = SearchConfig {
        evaluation: Evaluation::NetworkAndEndgames,
        depth: SearchConfig::MAX_DEPTH,
        nodes: u64::MAX,
        noise: SEED / 16,
        reuses_table: true,
    };

    /// Plain alpha-beta on the scores, with a table: the yardstick for the rest.
    pub const BASELINE: SearchConfig =
        SearchConfig { evaluation: Evaluation::Scores, noise: 0, ..SearchConfig::FULL_STRENGTH };

    pub(super) fn max_nodes(&self) -> u64 {
        self.nodes.min(6_u64.saturating_pow(u32::from(self.depth) + 2))
    }

    /// What to play for, given the value so far. In Kalah and Mangala a narrow loss is soon proven,
    /// so a side that is behind and played for the result would prefer any unproven rout to it.
    pub(super) fn objective(&self, position: &Position, value: Value) -> Objective {
        let rules = position.rules();
        // Kalah's win is proven so early that the quickest way to it would make every game alike.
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

    /// The scores alone say too little of which moves are bad.
    pub(super) fn breadth(&self) -> Breadth {
        match self.evaluation {
            Evaluation::Scores => Breadth::Full,
            Evaluation::Network | Evaluation::NetworkAndEndgames => Breadth::Selective,
        }
    }
}
