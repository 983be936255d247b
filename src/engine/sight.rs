//! How one move is thought about.

use super::network::SEED;
use super::search::{Breadth, Goal};
use super::value::Value;
use crate::rules::{Position, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub knowledge: Knowledge,
    /// How many turns it looks ahead, at most. At 0 it sees one sowing, and not the extra turn that
    /// may follow.
    pub depth: u8,
    /// It stops after about this many nodes.
    pub nodes: u64,
    /// Each move is overrated by a random amount up to this, so that games vary.
    pub whim: i32,
    /// It builds on its earlier searches. Otherwise its move depends on nothing but the position
    /// and the seed.
    pub remembers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    /// It counts the seeds scored, and nothing else.
    Scores,
    Network,
    /// The network and the endgame table.
    Everything,
}

impl Sight {
    /// Deep enough to see the end of Oware's 100 plies.
    pub const DEEPEST: u8 = 120;

    pub const UTMOST: Sight = Sight {
        knowledge: Knowledge::Everything,
        depth: Sight::DEEPEST,
        nodes: u64::MAX,
        whim: SEED / 16,
        remembers: true,
    };

    /// Plain alpha-beta on the scores, with a table: the yardstick for the rest.
    pub const BASELINE: Sight = Sight { knowledge: Knowledge::Scores, whim: 0, ..Sight::UTMOST };

    pub(super) fn most_nodes(&self) -> u64 {
        self.nodes.min(6_u64.saturating_pow(u32::from(self.depth) + 2))
    }

    /// What to play for, given the value so far. In Kalah and Mangala a narrow loss is soon proven,
    /// so a side that is behind and played for the result would prefer any unproven rout to it.
    pub(super) fn goal(&self, position: &Position, value: Value) -> Goal {
        let rules = position.rules();
        // Kalah's win is proven so early that the quickest way to it would make every game alike.
        let stored: u8 = Side::BOTH.iter().map(|&side| position.board().score(side)).sum();
        if rules == Rules::Kalah && self.knowledge == Knowledge::Everything && stored < 12 {
            return Goal::Margin;
        }
        let is_ahead = value >= Value::estimate(2 * SEED);
        let for_result = is_ahead || rules == Rules::Oware || self.knowledge == Knowledge::Scores;
        if for_result { Goal::Result } else { Goal::Margin }
    }

    /// The scores alone say too little of which moves are bad.
    pub(super) fn breadth(&self) -> Breadth {
        match self.knowledge {
            Knowledge::Scores => Breadth::Full,
            Knowledge::Network | Knowledge::Everything => Breadth::Selective,
        }
    }
}
