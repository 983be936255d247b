//! Tests the engine and the solver through their public interfaces. No test here reads a clock.

mod analysis;
mod games;
mod kalah_rules;
mod levels;
mod minimax;
mod perfect_play;
mod play;
#[path = "../rules/random.rs"]
mod random;
mod repetition;
mod search;
mod solver;

use awale::engine::{Engine, Progress, SearchConfig};
use awale::rules::{Game, Position, RuleSet, Rules, Setup, Side};

fn position(rules: Rules, text: &str) -> Position {
    Setup::parse(rules, text).unwrap().into()
}

fn run_search(
    engine: &mut dyn Engine,
    position: &Position,
    config: SearchConfig,
    seed: u64,
) -> Progress {
    search_game(engine, &game_at(position), config, seed)
}

/// Returns a game that starts at a position, with its count of quiet plies.
fn game_at(position: &Position) -> Game {
    let counter = position.plies_left().map(|left| format!("-{}", 100 - left)).unwrap_or_default();
    Game::new(Setup::parse(position.rule_set(), &format!("{position}{counter}")).unwrap())
}

fn search_game(engine: &mut dyn Engine, game: &Game, config: SearchConfig, seed: u64) -> Progress {
    engine.start_search(game, config, seed);
    while engine.search_slice() {}
    engine.progress().unwrap()
}

fn seeds(position: &Position) -> u8 {
    Side::BOTH.iter().map(|&side| position.board().row_total(side)).sum()
}

/// Returns the unfinished positions of `games` random games of each variant of `rules`.
fn positions(rules: impl Into<RuleSet>, games: u64) -> impl Iterator<Item = Position> {
    let rules: RuleSet = rules.into();
    let all = random::random_games(games).flat_map(|game| game.positions().to_vec());
    all.filter(move |it| it.rule_set() == rules && it.ending().is_none())
}
