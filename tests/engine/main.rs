//! Tests the engine and the solver through their public interfaces. No test here reads a clock.

mod analysis;
mod games;
mod levels;
mod minimax;
mod play;
#[path = "../rules/random.rs"]
mod random;
mod search;
mod solver;

use awale::engine::{Engine, Progress, SearchConfig};
use awale::rules::{Position, Rules, Setup, Side};

fn position(rules: Rules, text: &str) -> Position {
    Setup::parse(rules, text).unwrap().into()
}

fn run_search(
    engine: &mut dyn Engine,
    position: &Position,
    config: SearchConfig,
    seed: u64,
) -> Progress {
    engine.start_search(position, config, seed);
    while engine.search_slice() {}
    engine.progress().unwrap()
}

fn seeds(position: &Position) -> u8 {
    Side::BOTH.iter().map(|&side| position.board().row_total(side)).sum()
}

/// Returns the unfinished positions of `games` random games of each variant of `rules`.
fn positions(rules: Rules, games: u64) -> impl Iterator<Item = Position> {
    let all = random::random_games(games).flat_map(|game| game.positions().to_vec());
    all.filter(move |it| it.rules() == rules && it.ending().is_none())
}
