//! Tests the rules that are a choice inside a game, and the random start.

use awale::rules::RuleSet::{Avalanche, KalahEmpty, Oware, OwareTournament};
use awale::rules::{
    Ending, Event, Game, KalahSeeds, Pit, Rules, Setup, Side, Variant, perft, perft_after,
};

use crate::random::rng;
use crate::{check, pit, position};

/// Each side has one seed, and they chase each other round the board in twelve plies.
const CHASE: &str = "0-0-0-0-0-1-0-0-0-0-0-1-24-22-S";
const LAP: &str = "FfAaBbCcDdEe";

#[test]
fn a_tournament_game_ends_at_its_first_repetition_and_each_side_takes_its_row() {
    let mut game = Game::from_notation(OwareTournament, Some(CHASE), &LAP[..11]).unwrap();
    assert_eq!(game.position().ending(), None);
    let mut swept = Vec::new();
    let note = |event| swept.extend(matches!(event, Event::Sweep { .. }).then_some(event));
    game.play_with_events(pit('e'), note).unwrap();
    assert_eq!(game.position().ending(), Some(Ending::Repetition));
    assert_eq!(game.position().to_string(), "0-0-0-0-0-0-0-0-0-0-0-0-25-23-S");
    let sweep = |letter, to| Event::Sweep { pit: pit(letter), seeds: 1, to };
    assert_eq!(swept, [sweep('F', Side::South), sweep('f', Side::North)]);
}

#[test]
fn under_the_usual_rules_a_repetition_is_seen_and_ends_nothing() {
    for (plies, has_repeated) in [(11, false), (12, true)] {
        let game = Game::from_notation(Oware, Some(CHASE), &LAP[..plies]).unwrap();
        assert_eq!((game.has_repeated(), game.position().ending()), (has_repeated, None));
    }
}

#[test]
fn a_tournament_game_has_no_limit_of_plies() {
    let start = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-99";
    let [usual, tournament] =
        [Oware, OwareTournament].map(|it| Game::from_notation(it, Some(start), "A").unwrap());
    assert_eq!(usual.position().ending(), Some(Ending::NoCapture));
    assert_eq!((tournament.position().ending(), tournament.position().plies_left()), (None, None));
    assert!(tournament.start().is_opening());
}

#[test]
fn perft_counts_no_move_after_a_repetition() {
    let game = Game::from_notation(OwareTournament, Some(CHASE), "Ff").unwrap();
    assert_eq!([10, 11].map(|depth| perft_after(&game, depth)), [1, 0]);
    assert_eq!(perft(game.position(), 11), 1);
}

#[test]
fn the_empty_capture_stores_a_last_seed_that_faces_nothing() {
    let before = "1 0 3 0 0 0 | 2 2 2 2 0 2 | 17 17 S";
    check(KalahEmpty, before, 'A', "0 0 3 0 0 0 | 2 2 2 2 0 2 | 18 17 N");
    check(Rules::Kalah, before, 'A', "0 1 3 0 0 0 | 2 2 2 2 0 2 | 17 17 N");
    check(KalahEmpty, before, 'C', "1 0 0 1 1 0 | 0 2 2 2 0 2 | 20 17 N");
}

#[test]
fn an_avalanche_relays_on_either_side_until_an_empty_pit_and_captures_nothing() {
    let before = "0 0 1 0 0 2 | 2 0 0 2 4 1 | 18 18 S";
    let (_, events) = check(Avalanche, before, 'F', "1 0 1 0 0 0 | 0 1 1 0 5 2 | 19 18 N");
    let lifts = events.iter().filter(|it| matches!(it, Event::Lift { .. }));
    assert_eq!(lifts.count(), 3);
}

#[test]
fn an_avalanche_that_ends_in_the_store_gives_an_extra_turn() {
    let before = "3 4 3 2 3 0 | 0 3 3 1 2 4 | 10 10 S";
    let (_, events) = check(Avalanche, before, 'A', "0 5 4 0 4 1 | 0 3 3 1 2 4 | 11 10 S");
    assert_eq!(events.last(), Some(&Event::ExtraTurn));
}

#[test]
fn a_row_that_is_empty_in_the_middle_of_an_avalanche_ends_nothing() {
    let before = "0 0 0 0 0 2 | 5 0 0 0 0 0 | 20 21 S";
    let (after, _) = check(Avalanche, before, 'F', "1 0 0 0 0 0 | 0 1 1 1 1 1 | 21 21 N");
    assert_eq!(after.ending(), None);
    assert!(position(Avalanche, "0 0 0 0 0 0 | 5 0 0 0 0 0 | 22 21 S").ending().is_some());
}

#[test]
fn a_random_start_has_the_usual_seeds_in_like_rows_with_no_empty_pit() {
    for variant in KalahSeeds::ALL.map(Variant::Avalanche) {
        let mut starts = std::collections::HashSet::new();
        for seed in 0..200 {
            let start = Setup::random(variant, Side::North, &mut rng(seed));
            let board = *Game::new(start).position().board();
            let [south, north] =
                Side::BOTH.map(|side| Vec::from_iter(side.pits().map(|it| board.seeds(it))));
            assert!(south == north && Pit::all().all(|it| board.seeds(it) > 0), "{start}");
            assert_eq!(board.row_total(Side::South), 6 * variant.seeds_per_pit());
            assert_eq!(Setup::parse(Avalanche, &start.to_string()), Ok(start));
            assert!(!start.is_opening() && start.turn() == Side::North);
            starts.insert(start.to_string());
        }
        assert!(starts.len() > 150, "{}", starts.len());
    }
}
