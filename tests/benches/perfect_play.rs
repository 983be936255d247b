//! Plays level 6 against the solver, in four-seed Kalah and in Mangala. `make bench-perfect` runs it.

use std::collections::HashSet;
use std::time::Instant;

use awale::engine::solver::{Solver, solver};
use awale::engine::{Engine, Level, engine};
use awale::rules::{Game, Pit, Rules, Setup, Side, letters};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// Level 6 plays this many different games in each seat that it is given.
const GAMES: usize = 10;

fn main() {
    let mut rng = Rng::seed_from_u64(0);
    for (rules, seats) in [(Rules::Kalah, &[Side::South][..]), (Rules::Mangala, &Side::BOTH)] {
        let (mut engine, mut solver) = (engine(rules), solver(rules, 4 << 30));
        for &seat in seats {
            let (mut games, mut margins) = (HashSet::new(), Vec::new());
            while games.len() < GAMES {
                let game = play(engine.as_mut(), solver.as_mut(), seat, &mut rng);
                let score = |side| i32::from(game.position().board().score(side));
                if games.insert(letters(game.moves())) {
                    margins.push(score(seat) - score(seat.other()));
                    eprintln!("{} of {GAMES}: {}", games.len(), letters(game.moves()));
                }
            }
            let order = if seat == Side::South { "first" } else { "second" };
            println!("{}, moving {order}: margins {margins:?}", rules.code());
        }
    }
}

fn play(engine: &mut dyn Engine, solver: &mut dyn Solver, seat: Side, rng: &mut Rng) -> Game {
    let mut game = Game::new(Setup::opening(engine.rule_set().into(), Side::South));
    engine.clear_table();
    while game.position().ending().is_none() {
        let pit = match game.position().turn() == seat {
            true => level_6(engine, &game, rng.random()),
            false => perfect(solver, &game, rng),
        };
        game.play(pit).unwrap();
    }
    game
}

/// Returns level 6's move. As in the worker, the endgame table is built after the first move.
fn level_6(engine: &mut dyn Engine, game: &Game, seed: u64) -> Pit {
    let (start, millis) = (Instant::now(), Level::Six.thinking_millis().unwrap());
    engine.start_search(game, Level::Six.search_config(game, seed), seed);
    while engine.search_slice() && start.elapsed().as_millis() < millis.into() {}
    while engine.build_endgames_slice() {}
    engine.progress().unwrap().best
}

/// Returns one of the best moves, at random.
fn perfect(solver: &mut dyn Solver, game: &Game, rng: &mut Rng) -> Pit {
    let mut moves = Vec::from_iter(game.position().legal_moves());
    moves.shuffle(rng);
    solver.best_among(game, &moves, &mut |_| {}).unwrap().0
}
