//! Checks the engine under Kalah's other rules: the empty capture, and Avalanche with its long turns.

use awale::engine::endgames::EndgameTable;
use awale::engine::games::PackedGame;
use awale::engine::rank::Arrangements;
use awale::engine::solver::{Verdict, solver};
use awale::engine::{Level, Proof, SearchConfig, engine};
use awale::rules::{Game, KalahSeeds, RuleSet, Setup, Side, Variant};
use awale::with_game;
use rand::RngExt;

use crate::minimax::Minimax;
use crate::random;

const SETS: [RuleSet; 2] = [RuleSet::KalahEmpty, RuleSet::Avalanche];

/// Returns unfinished close games with this many seeds left.
pub fn endgames(rules: RuleSet, seeds: u8) -> impl Iterator<Item = Game> {
    let mut rng = random::rng(3);
    let games = std::iter::repeat_with(move || {
        let mut pits = [0_u8; 12];
        (0..seeds).for_each(|_| pits[rng.random_range(0..12)] += 1);
        let (pits, south) = (pits.map(|it| it.to_string()).join("-"), (48 - seeds) / 2);
        Game::new(Setup::parse(rules, &format!("{pits}-{south}-{}-S", 48 - seeds - south)).unwrap())
    });
    games.filter(|game| game.position().ending().is_none())
}

/// A gain is right if it is the best of its moves' gains, as no game comes back to a position.
fn check_every_gain<G: PackedGame>(seeds: u8) {
    let table = EndgameTable::<G>::up_to(seeds);
    for rows in (0..=seeds).flat_map(Arrangements::of) {
        let gains = G::moves(rows).map(|column| {
            let ply = G::sow(rows, column);
            i32::from(ply.gain) + ply.for_mover(table.exact(ply.rows, 0).unwrap())
        });
        assert_eq!(table.exact(rows, 0), G::sweep(rows).or_else(|| gains.max()), "{rows:?}");
    }
}

#[test]
fn every_gain_of_a_table_follows_from_its_moves() {
    // Fourteen seeds are the fewest with which a sowing laps the board in a game that goes on.
    for rules in [RuleSet::Kalah, RuleSet::KalahEmpty, RuleSet::Avalanche, RuleSet::Mangala] {
        let seeds = if rules == RuleSet::Kalah { 14 } else { 11 };
        with_game!(rules, G => check_every_gain::<G>(seeds));
    }
}

#[test]
fn the_solver_and_the_analysis_give_the_values_of_minimax() {
    for rules in SETS {
        let (mut solver, mut engine) = (solver(rules, 16 << 20), engine(rules));
        let mut minimax = Minimax::default();
        for game in endgames(rules, 10).take(20) {
            let position = game.position();
            engine.build_endgames_slice();
            engine.start_analysis(&game);
            while engine.analyse_slice() {}
            for it in engine.analysis().unwrap().moves {
                let margin = minimax.after(position, &position.play(it.pit).unwrap());
                let solved = solver.value_of(&game, it.pit, &mut |_| {});
                assert_eq!(solved, Some(Verdict::Margin(margin)), "{position} {}", it.pit);
                assert_eq!(
                    (it.proof, it.tenths.into()),
                    (Proof::Margin, 10 * margin),
                    "{position}"
                );
            }
        }
    }
}

#[test]
fn avalanche_has_its_published_value() {
    let game = Game::from_notation(RuleSet::Avalanche, None, "").unwrap();
    let found = solver(RuleSet::Avalanche, 64 << 20).best_move(&game, &mut |_| {});
    assert_eq!(found.unwrap().1, Verdict::Margin(42));
}

#[test]
fn a_long_turn_holds_up_neither_a_search_nor_an_analysis() {
    let (mut engine, mut rng) = (engine(RuleSet::Avalanche), random::rng(4));
    for variant in KalahSeeds::ALL.map(Variant::Avalanche) {
        let random = Setup::random(variant, Side::South, &mut rng);
        for game in [Setup::opening(variant, Side::South), random].map(Game::new) {
            let configs = Level::ALL.map(|level| level.search_config(&game, 0));
            for config in configs.map(|it| SearchConfig { nodes: it.nodes.min(200_000), ..it }) {
                engine.start_search(&game, config, 0);
                while engine.search_slice() {}
                let progress = engine.progress().unwrap();
                assert!(progress.depth >= config.depth.min(6), "{}: {progress:?}", game.start());
            }
            engine.start_analysis(&game);
            (0..12).for_each(|_| _ = engine.analyse_slice());
            assert!(engine.analysis().unwrap().depth >= 4, "{}", game.start());
        }
    }
}
