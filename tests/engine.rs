//! The computer player, from the outside. No test here reads a clock.

#[path = "support/players.rs"]
mod players;

use std::collections::HashSet;

use awale::engine::{Level, Thinker};
use awale::rules::{Position, Rules, Setup, Side, letters};
use players::{Player, score, think};

fn thinker(rules: Rules, position: &str, level: Level, seed: u64) -> Option<Thinker> {
    Thinker::new(Setup::parse(rules, position).unwrap().into(), level, seed)
}

/// The computer's first ten plies against itself, each given at most two slices.
fn opening(rules: Rules, level: Level, seed: u64) -> String {
    let mut position = Position::from(Setup::opening(rules.into(), Side::South));
    let moves = (0..10).map(|ply| {
        let mut slices = 0..2;
        let thinker = Thinker::new(position, level, seed * 10 + ply).unwrap();
        let pit = think(thinker, || slices.next().is_some());
        position = position.play(pit).unwrap();
        pit
    });
    letters(&moves.collect::<Vec<_>>())
}

#[test]
fn level_1_loses_to_a_beginner() {
    for rules in Rules::ALL {
        let score = score(rules, Player::Beginner, Player::Computer(Level::One), 200);
        assert!(score >= 65, "{rules:?}: the beginner takes {score}%");
    }
}

#[test]
fn each_level_up_to_5_beats_the_one_below() {
    for rules in Rules::ALL {
        for pair in Level::ALL[..5].windows(2) {
            let score = score(rules, Player::Computer(pair[1]), Player::Computer(pair[0]), 40);
            assert!(score >= 60, "{rules:?}: level {:?} takes {score}%", pair[1]);
        }
    }
}

#[test]
fn games_vary_with_the_seed_and_only_with_it() {
    for rules in Rules::ALL {
        for level in Level::ALL {
            let openings: HashSet<_> = (0..6).map(|seed| opening(rules, level, seed)).collect();
            assert!(openings.len() > 1, "{rules:?}, {level:?}: always {openings:?}");
            assert!(openings.contains(&opening(rules, level, 0)));
        }
    }
}

#[test]
fn no_whim_passes_up_a_win_in_sight() {
    for level in Level::ALL {
        for seed in 0..20 {
            let thinker = thinker(Rules::Oware, "2-2-2-0-0-1-1-0-0-0-0-7-23-10-S", level, seed);
            assert_eq!(think(thinker.unwrap(), || true).letter(), 'F');
        }
    }
}

#[test]
fn the_search_knows_the_100_ply_limit() {
    // F takes two seeds. At the limit, A ends the game instead, and wins it 26 to 22.
    let choice =
        |position| think(thinker(Rules::Oware, position, Level::Five, 0).unwrap(), || true);
    assert_eq!(choice("5-0-0-0-0-1-1-0-1-0-0-0-20-20-S-0").letter(), 'F');
    assert_eq!(choice("5-0-0-0-0-1-1-0-1-0-0-0-20-20-S-99").letter(), 'A');
}

#[test]
fn a_forced_move_takes_no_thought_and_a_finished_game_has_no_move() {
    let forced = thinker(Rules::Oware, "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S", Level::Six, 0).unwrap();
    assert!(forced.has_decided());
    assert_eq!(forced.best().letter(), 'F');
    assert!(thinker(Rules::Kalah, "0-0-0-0-0-0-0-0-0-0-0-0-24-24-S", Level::Six, 0).is_none());
}
