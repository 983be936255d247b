//! Tests the levels move by move. Matches between them are in the command's tests.

use std::collections::HashSet;

use awale::engine::{Engine, Level, SearchConfig, engine};
use awale::rules::{Game, Pit, Rules, Setup, Side, letters};

use crate::{position, run_search, search_game};

/// Returns a level's move. Level 6 gets a node limit in place of its time limit.
fn choose(engine: &mut dyn Engine, game: &Game, level: Level, seed: u64) -> Pit {
    let config = level.search_config(game, seed);
    let nodes = if level == Level::Six { 20_000 } else { config.nodes };
    search_game(engine, game, SearchConfig { nodes, ..config }, seed).best
}

fn game(rules: Rules, position: &str) -> Game {
    Game::new(Setup::parse(rules, position).unwrap())
}

/// Returns the first plies of a game that the engine plays against itself.
fn opening(engine: &mut dyn Engine, level: Level, seed: u64, plies: u64) -> String {
    let mut game = Game::new(Setup::opening(engine.rule_set().into(), Side::South));
    for ply in 0..plies {
        if game.position().ending().is_none() {
            game.play(choose(engine, &game, level, seed * 1000 + ply)).unwrap();
        }
    }
    letters(game.moves())
}

#[test]
fn games_vary_with_the_seed_and_only_with_it() {
    for rules in Rules::ALL {
        let mut engine = engine(rules);
        for level in Level::ALL {
            let mut opening = |seed| {
                engine.clear_table();
                opening(engine.as_mut(), level, seed, 10)
            };
            let openings: HashSet<_> = (0..6).map(&mut opening).collect();
            assert!(openings.len() > 1, "{rules:?}, {level:?}: always {openings:?}");
            assert!(openings.contains(&opening(0)));
        }
    }
}

#[test]
fn levels_1_to_5_play_alike_whatever_the_device_has_built_or_searched() {
    for rules in Rules::ALL {
        let mut used = engine(rules);
        (0..300).for_each(|_| _ = used.build_endgames_slice());
        for level in &Level::ALL[..5] {
            opening(used.as_mut(), Level::Six, 0, 12);
            let fresh = opening(engine(rules).as_mut(), *level, 3, 200);
            assert_eq!(opening(used.as_mut(), *level, 3, 200), fresh);
        }
    }
}

#[test]
fn neither_noise_nor_a_greedy_move_passes_up_an_immediate_win() {
    let (game, mut engine) =
        (game(Rules::Oware, "2-2-2-0-0-1-1-0-0-0-0-7-23-10-S"), engine(Rules::Oware));
    for level in Level::ALL {
        for seed in 0..20 {
            assert_eq!(choose(engine.as_mut(), &game, level, seed).letter(), 'F');
        }
    }
}

#[test]
fn a_low_level_takes_a_bait_and_a_high_one_sees_the_reply() {
    // F takes two seeds, and lets North take eight.
    let game = game(Rules::Oware, "1-2-2-0-4-1-1-0-0-0-4-5-14-14-S");
    let mut engine = engine(Rules::Oware);
    let mut bites = |level| {
        (0..100).filter(|&seed| choose(engine.as_mut(), &game, level, seed).letter() == 'F').count()
    };
    assert!(bites(Level::Two) > 50);
    assert!(bites(Level::Four) < 30);
}

#[test]
fn the_search_knows_the_100_ply_limit() {
    // F takes two seeds. At the limit, A ends the game instead, and wins it 26 to 22.
    let choice = |text| {
        let config = SearchConfig { depth: 2, ..SearchConfig::BASELINE };
        run_search(engine(Rules::Oware).as_mut(), &position(Rules::Oware, text), config, 0)
            .best
            .letter()
    };
    assert_eq!(choice("5-0-0-0-0-1-1-0-1-0-0-0-20-20-S-0"), 'F');
    assert_eq!(choice("5-0-0-0-0-1-1-0-1-0-0-0-20-20-S-99"), 'A');
}

#[test]
fn a_forced_move_needs_no_search_and_a_finished_game_has_no_move() {
    let mut engine = engine(Rules::Oware);
    engine.start_search(
        &game(Rules::Oware, "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S"),
        SearchConfig::FULL_STRENGTH,
        0,
    );
    assert!(!engine.search_slice());
    assert_eq!(engine.progress().unwrap().best.letter(), 'F');
    engine.start_search(
        &game(Rules::Oware, "1-0-0-0-0-1-0-1-0-0-0-0-25-20-S"),
        SearchConfig::FULL_STRENGTH,
        0,
    );
    assert!(!engine.search_slice());
    assert_eq!(engine.progress(), None);
}
