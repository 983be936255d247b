//! A fixed set of searches. Its count of nodes is the engine's signature: the same on every
//! platform, it changes with any change to search or to a network.

use super::{Knowledge, Sight, thinker};
use crate::rules::{Game, Rules};

/// Two middle games of each kind, and how deep to search them.
const SEARCHES: [(Rules, &str, u8); 6] = [
    (Rules::Oware, "FfBeAc", 28),
    (Rules::Oware, "CaEcAfDbFdBe", 28),
    (Rules::Kalah, "AbCe", 20),
    (Rules::Kalah, "CFbaEd", 20),
    (Rules::Mangala, "AbFe", 20),
    (Rules::Mangala, "DFcaEf", 20),
];

/// Returns the count of nodes.
pub fn run() -> u64 {
    let nodes = SEARCHES.iter().filter_map(|&(rules, moves, depth)| {
        let game = Game::from_notation(rules, None, moves).ok()?;
        let mut thinker = thinker(rules);
        let sight = Sight { knowledge: Knowledge::Network, depth, whim: 0, ..Sight::UTMOST };
        thinker.consider(game.position(), sight, 0);
        while thinker.think_a_slice() {}
        Some(thinker.progress()?.nodes)
    });
    nodes.sum()
}
