//! Plays level 6, moving first in four-seed Kalah, against the solver. `make bench-kalah` runs it.

use std::collections::HashSet;
use std::time::Instant;

use awale::engine::solver::{Solver, solver};
use awale::engine::{Engine, Level, engine};
use awale::rules::{Game, Pit, Position, Rules, Setup, Side, letters};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

/// A varied defender plays this share of its moves at random, and the others perfectly.
const RANDOM_MOVE_RATE: f64 = 0.25;

fn main() {
    let (mut solver, mut rng) = (solver(Rules::Kalah, 4 << 30), Rng::seed_from_u64(0));
    let mut engine = engine(Rules::Kalah);
    for (name, random_rate, wanted) in [("Perfect", 0.0, 10), ("Varied", RANDOM_MOVE_RATE, 200)] {
        let (mut games, mut margins) = (HashSet::new(), Vec::new());
        while games.len() < wanted {
            let game = play(engine.as_mut(), solver.as_mut(), random_rate, &mut rng);
            let score = |side| i32::from(game.position().board().score(side));
            if games.insert(letters(game.moves())) {
                margins.push(score(Side::South) - score(Side::North));
                eprintln!("{} of {wanted}: {}", games.len(), letters(game.moves()));
            }
        }
        let won = margins.iter().filter(|&&margin| margin > 0).count();
        let least = margins.iter().min().unwrap();
        println!(
            "{name} replies: {won} of {wanted} different games won, by {least:+} at the least"
        );
    }
}

fn play(engine: &mut dyn Engine, solver: &mut dyn Solver, random_rate: f64, rng: &mut Rng) -> Game {
    let mut game = Game::new(Setup::opening(Rules::Kalah.into(), Side::South));
    engine.clear_table();
    while game.position().ending().is_none() {
        let pit = match game.position().turn() {
            Side::South => level_6(engine, &game, rng.random()),
            Side::North if rng.random_bool(random_rate) => {
                game.position().legal_moves().choose(rng).unwrap()
            }
            Side::North => perfect(solver, game.position(), rng),
        };
        game.play(pit).unwrap();
    }
    game
}

/// Returns level 6's move. As in the worker, the endgame table is built after the first move.
fn level_6(engine: &mut dyn Engine, game: &Game, seed: u64) -> Pit {
    let (start, millis) = (Instant::now(), Level::Six.thinking_millis().unwrap());
    engine.start_search(game.position(), Level::Six.search_config(game, seed), seed);
    while engine.search_slice() && start.elapsed().as_millis() < millis.into() {}
    while engine.build_endgames_slice() {}
    engine.progress().unwrap().best
}

/// Returns a perfect move. Late in a game, where solving every move is cheap, it picks at random
/// among the best.
fn perfect(solver: &mut dyn Solver, position: &Position, rng: &mut Rng) -> Pit {
    let (best, value) = solver.best_move(position, &mut |_| {}).unwrap();
    let seeds: u8 = Side::BOTH.iter().map(|&side| position.board().row_total(side)).sum();
    let is_best =
        |&pit: &Pit| seeds <= 30 && solver.value_of(position, pit, &mut |_| {}) == Some(value);
    position.legal_moves().filter(is_best).choose(rng).unwrap_or(best)
}
