//! Runs a fixed set of searches. Their total node count is the engine's signature: it is the same
//! on every platform, and changes with any change to the search or to a network.

use super::{Evaluation, SearchConfig, engine};
use crate::rules::{Game, Rules};

/// Two middle games for each set of rules, with the depth to search them to.
const SEARCHES: [(Rules, &str, u8); 6] = [
    (Rules::Oware, "FfBeAc", 28),
    (Rules::Oware, "CaEcAfDbFdBe", 28),
    (Rules::Kalah, "AbCe", 20),
    (Rules::Kalah, "CFbaEd", 20),
    (Rules::Mangala, "AbFe", 20),
    (Rules::Mangala, "DFcaEf", 20),
];

/// Runs the searches and returns their total node count.
pub fn run() -> u64 {
    let nodes = SEARCHES.iter().filter_map(|&(rules, moves, depth)| {
        let game = Game::from_notation(rules, None, moves).ok()?;
        let mut engine = engine(rules);
        let config = SearchConfig {
            evaluation: Evaluation::Network,
            depth,
            noise: 0,
            ..SearchConfig::FULL_STRENGTH
        };
        engine.start_search(&game, config, 0);
        while engine.search_slice() {}
        Some(engine.progress()?.nodes)
    });
    nodes.sum()
}
