//! Checks the books, and level 6 against perfect replies.

use std::collections::HashSet;

use awale::engine::book::{Book, FEWEST_SEEDS};
use awale::engine::games::{Kalah, Mangala};
use awale::engine::node::Node;
use awale::engine::solver::{Verdict, solver};
use awale::engine::{Level, SearchConfig, engine};
use awale::rules::{Game, Position, RuleSet, Setup, Side};
use rand::seq::IteratorRandom;

use crate::kalah_rules::endgames;
use crate::minimax::Minimax;
use crate::{random, run_search};

fn books() -> [(RuleSet, i32, Book); 2] {
    [
        (RuleSet::Kalah, 8, Book::shipped::<Kalah>()),
        (RuleSet::Mangala, 0, Book::shipped::<Mangala>()),
    ]
}

fn opening(rules: RuleSet) -> Game {
    Game::new(Setup::opening(rules.into(), Side::South))
}

fn for_south(position: &Position, margin: i32) -> i32 {
    if position.turn() == Side::South { margin } else { -margin }
}

/// Returns a random game that stays in the book for as long as it can, with the engine at `side`.
fn game_in_book(rules: RuleSet, book: &Book, side: Side, seed: u64) -> Game {
    fn stays(position: Position, book: &Book, side: Side) -> bool {
        let rows = Node::of(&position).rows;
        match position.turn() == side {
            true => book.find(rows).is_some(),
            false => position.successors().any(|(_, next)| stays(next, book, side)),
        }
    }
    let (mut game, mut rng) = (opening(rules), random::rng(seed));
    loop {
        let position = *game.position();
        let entry = book.find(Node::of(&position).rows).filter(|_| position.turn() == side);
        let own = entry.iter().flat_map(|it| it.best_moves()).map(|it| it.pit(side));
        let all = own.chain(position.legal_moves().filter(|pit| pit.side() != side));
        let staying = all.filter(|&pit| stays(position.play(pit).unwrap(), book, side));
        let Some(pit) = staying.choose(&mut rng) else { return game };
        game.play(pit).unwrap();
    }
}

#[test]
fn a_book_starts_from_the_value_of_its_game() {
    for (rules, value, book) in books() {
        let entry = book.find(Node::of(opening(rules).position()).rows).unwrap();
        assert_eq!(i32::from(entry.gain), value);
    }
}

/// A byte that had slipped by one place would spoil every later entry.
#[test]
fn the_solver_agrees_with_the_last_entries_of_a_book() {
    for (rules, _, book) in books() {
        let (mut solver, mut seen) = (solver(rules, 256 << 20), HashSet::new());
        for (seed, side) in (0..400).zip(Side::BOTH.into_iter().cycle()) {
            let game = game_in_book(rules, &book, side, seed);
            let Node { rows, lead, .. } = Node::of(game.position());
            if rows.seeds() <= FEWEST_SEEDS + 1 && seen.len() < 12 && seen.insert(rows) {
                let entry = book.find(rows).unwrap();
                let value = Some(Verdict::Margin(lead + i32::from(entry.gain)));
                for pit in entry.best_moves().map(|column| column.pit(side)) {
                    assert_eq!(solver.value_of(&game, pit, &mut |_| {}), value, "{rows:?}");
                }
            }
        }
        assert_eq!(seen.len(), 12, "{rules:?}");
    }
}

#[test]
fn level_6_keeps_the_whole_value_in_either_seat_from_the_book_to_the_end() {
    for (rules, _, book) in books() {
        let (mut engine, mut solver) = (engine(rules), solver(rules, 256 << 20));
        while engine.build_endgames_slice() {}
        for (seed, side) in (0..8).zip(Side::BOTH.into_iter().cycle()) {
            let mut game = game_in_book(rules, &book, side, seed);
            let Node { rows, lead, .. } = Node::of(game.position());
            let value = for_south(game.position(), lead + i32::from(book.find(rows).unwrap().gain));
            while game.position().ending().is_none() {
                let config = Level::Six.search_config(&game, seed);
                let pit = match game.position().turn() == side {
                    true => run_search(engine.as_mut(), game.position(), config, seed).best,
                    false => solver.best_move(&game, &mut |_| {}).unwrap().0,
                };
                game.play(pit).unwrap();
            }
            let end = game.position();
            assert_eq!(for_south(end, Node::of(end).lead), value, "{rules:?}, seed {seed}");
        }
    }
}

#[test]
fn late_in_any_game_with_stores_it_proves_its_move() {
    for rules in RuleSet::ALL.into_iter().filter(|it| it.rules().has_stores()) {
        let (mut engine, mut minimax) = (engine(rules), Minimax::default());
        for game in endgames(rules, 9).take(30) {
            let position = game.position();
            let found = run_search(engine.as_mut(), position, SearchConfig::FULL_STRENGTH, 0);
            let next = position.play(found.best).unwrap();
            let (kept, margin) = (minimax.after(position, &next), minimax.margin(position));
            let wins_at_once = rules != RuleSet::Kalah && next.ending().is_some() && kept > 0;
            assert!(kept == margin || wins_at_once, "{position}");
            assert!(found.value.certainty().is_none_or(|it| it == margin.cmp(&0)), "{position}");
        }
    }
}
