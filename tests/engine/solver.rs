//! Checks the solver and the endgame tables against plain minimax.

use awale::engine::endgames::{EndgameTable, QUIET_PLY_STRIDE};
use awale::engine::games::PackedGame;
use awale::engine::node::Node;
use awale::engine::rank::Arrangements;
use awale::engine::solver::{Verdict, solver};
use awale::rules::{Position, Rules};
use awale::with_game;
use rand::RngExt;

use crate::minimax::Minimax;
use crate::{game_at, position, random};

const MEMORY: u64 = 64 << 20;

/// Returns a random close game with few seeds left. In Oware its count of quiet plies is random
/// too.
pub fn endgame(rules: Rules, seeds: u8, rng: &mut random::Rng) -> Position {
    let mut pits = [0; 12];
    (0..seeds).for_each(|_| pits[rng.random_range(0..12)] += 1);
    let south = (48 - seeds) / 2 + rng.random_range(0..=1);
    let counter = if rules == Rules::Oware {
        format!("-{}", rng.random_range(0..100))
    } else {
        String::new()
    };
    let pits = pits.map(|it: u8| it.to_string()).join("-");
    position(rules, &format!("{pits}-{south}-{}-N{counter}", 48 - seeds - south))
}

/// Returns unfinished endgames that are small enough for minimax.
pub fn endgames(rules: Rules, count: usize) -> Vec<Position> {
    let mut rng = random::rng(1);
    let seeds = if rules == Rules::Oware { 5 } else { 9 };
    let all = std::iter::repeat_with(|| endgame(rules, seeds, &mut rng));
    all.filter(|it| it.ending().is_none()).take(count).collect()
}

#[test]
fn every_value_is_that_of_minimax() {
    for rules in Rules::ALL {
        let verdict = |margin: i32| match rules {
            Rules::Oware => Verdict::Outcome(margin.cmp(&0)),
            _ => Verdict::Margin(margin),
        };
        let mut minimax = Minimax::default();
        // One solver keeps its proofs throughout. The other starts afresh each time, with almost no
        // table.
        let mut reused = solver(rules, MEMORY);
        for position in endgames(rules, 60) {
            for (pit, next) in position.successors() {
                let expected = Some(verdict(minimax.after(&position, &next)));
                assert_eq!(
                    reused.value_of(&game_at(&position), pit, &mut |_| {}),
                    expected,
                    "{position} {pit}"
                );
            }
            let (pit, value) =
                solver(rules, 0).best_move(&game_at(&position), &mut |_| {}).unwrap();
            assert_eq!(value, verdict(minimax.margin(&position)), "{position}");
            assert_eq!(value, verdict(minimax.after(&position, &position.play(pit).unwrap())));
        }
    }
}

#[test]
fn three_seed_kalah_has_its_published_value_and_the_bounds_shown_hold_it() {
    let start = position(Rules::Kalah, "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S");
    let mut narrowed = false;
    let found = solver(Rules::Kalah, MEMORY).best_move(&game_at(&start), &mut |progress| {
        assert!(progress.bounds.contains(&Verdict::Margin(2)), "{:?}", progress.bounds);
        narrowed |= progress.bounds != (Verdict::Margin(-36)..=Verdict::Margin(36));
    });
    assert_eq!(found.unwrap().1, Verdict::Margin(2));
    assert!(narrowed);
}

#[test]
fn a_short_oware_win_is_found_among_more_seeds_than_any_table_holds() {
    let start = position(Rules::Oware, "6-5-5-0-0-1-1-0-0-0-0-7-23-0-S");
    let (pit, value) =
        solver(Rules::Oware, MEMORY).best_move(&game_at(&start), &mut |_| {}).unwrap();
    assert_eq!(format!("{pit} {value}"), "F win");
}

fn check_table<G: PackedGame>(seeds: u8, counters: &[u8]) {
    let (table, mut minimax) = (EndgameTable::<G>::up_to(seeds), Minimax::default());
    for (rows, &counter) in Arrangements::of(seeds).zip(counters.iter().cycle()) {
        let pits = rows.pits().map(|it| it.to_string()).join("-");
        let suffix = if G::RULES == Rules::Oware { format!("-{counter}") } else { String::new() };
        // Oware stops at 25, so its gain shows only in the outcome, which is checked at every
        // score.
        for south in 24 - seeds..=24 {
            let position =
                position(G::RULES, &format!("{pits}-{south}-{}-S{suffix}", 48 - seeds - south));
            let lead = 2 * i32::from(south) + i32::from(seeds) - 48;
            let (margin, expected) =
                (lead + table.exact(rows, counter).unwrap(), minimax.margin(&position));
            match G::RULES {
                Rules::Oware => {
                    assert_eq!(margin.signum(), expected.signum(), "{position}-{counter}")
                }
                _ => assert_eq!(margin, expected, "{position}"),
            }
        }
    }
}

#[test]
fn the_tables_hold_the_values_of_minimax() {
    for rules in Rules::ALL {
        let counters: &[u8] = if rules == Rules::Oware { &[0, 20, 40, 60, 80] } else { &[0] };
        with_game!(rules, G => check_table::<G>(if rules == Rules::Oware { 4 } else { 6 }, counters));
    }
}

#[test]
fn a_table_gives_nothing_it_does_not_know() {
    let table = EndgameTable::<awale::engine::games::Oware>::up_to(3);
    let rows = |text| Node::of(&position(Rules::Oware, text)).rows;
    let three = rows("1-0-0-0-0-1-0-0-1-0-0-0-22-23-S");
    assert!(table.exact(three, QUIET_PLY_STRIDE).is_some());
    assert_eq!(table.exact(three, QUIET_PLY_STRIDE + 1), None);
    assert_eq!(table.exact(rows("1-0-0-0-0-1-0-0-2-0-0-0-22-22-S"), 0), None);
}
