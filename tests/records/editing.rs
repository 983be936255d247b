//! Tests the changes that can be made to a record's lines.

use std::collections::BTreeSet;

use awale::record::{NodeId, Record};
use awale::rules::{Game, Pit, Rules, letters};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::random::{Rng, random_move, rng};
use crate::{CLUB, read};

const NEARLY_WON: &str = "[FEN \"5-0-0-0-0-1-1-0-0-0-0-8-23-10-S\"]";

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}

fn game(record: &Record, moves: &str) -> Game {
    Game::from_notation(Rules::Oware, Some(&record.start().to_string()), moves).unwrap()
}

/// Returns the written moves on one line, having checked that they read back the same.
#[track_caller]
fn written(record: &Record) -> String {
    let text = record.to_string();
    let again = read(&text).record;
    assert_eq!(awale::record::read_own(&text).unwrap().record, again);
    assert_eq!((again.to_string(), again.size()), (text.clone(), record.size()));
    text.split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

fn nodes(record: &Record) -> Vec<NodeId> {
    let (mut all, mut done) = (vec![Record::START], 0);
    while let Some(&node) = all.get(done) {
        all.extend(record.continuations(node));
        done += 1;
    }
    all
}

fn path(record: &Record, node: NodeId) -> String {
    letters(record.game_to(node).moves())
}

/// Returns every sequence of moves, alone and with each word of its comments.
fn contents(record: &Record) -> BTreeSet<(String, String)> {
    let of_node = |node| {
        let words = record.comments(node).flat_map(|it| it.split(' ')).chain([""]);
        words.map(move |word| (path(record, node), word.to_string()))
    };
    nodes(record).into_iter().flat_map(of_node).collect()
}

#[test]
fn an_empty_main_line_can_have_variations() {
    let mut record = read("[Event \"x\"] {Which?}").record;
    let first = record.vary(Record::START, pit('F')).unwrap();
    let reply = record.vary(first, pit('f')).unwrap();
    record.vary(Record::START, pit('A')).unwrap();
    assert_eq!(written(&record), "{Which?} (1. F f) (1. A) *");
    assert_eq!(read(&record.to_string()).record, record);
    assert_eq!((record.end(), record.departure(reply)), (Record::START, Some(Record::START)));
    assert_eq!(record.line_through(Record::START), [Record::START]);
    assert_eq!(record.line_through(first), [Record::START, first, reply]);
    assert_eq!(written(&read("(1. F f) *").record), "(1. F f) *");
}

#[test]
fn a_game_becomes_the_main_line_and_nothing_is_lost() {
    for (before, moves, after) in [
        ("1. A a 0-1", "AaB", "1. A a 2. B *"),
        ("1. A a 0-1", "Aa", "1. A a 0-1"),
        ("1. A a {x} 2. B !", "Aa", "1. A a {x} (1... a 2. B !) *"),
        ("1. A a (1... a 2. B)", "A", "1. A (1. A a 2. B) *"),
        ("{x} 1. A a (1... b)", "", "{x} (1. A a (1... b)) *"),
        ("(1. A a) (1. B {x} b) *", "B", "1. B {x} (1. A a) (1. B b) *"),
        ("1. A a 2. B", "Ab", "1. A b (1... a 2. B) *"),
        ("1. A a ({Or} 1... b ? {x} 2. B)", "AbB", "1. A b ? {Or x} (1... a) 2. B *"),
        ("1. A a {x} (1... a ! {y} 2. B {z})", "AaB", "1. A a ! {x y} 2. B {z} *"),
        ("1. A a (1... a 2. B b)", "AaB", "1. A a 2. B (2. B b) *"),
        ("1. A a (1... a 2. B)", "AaC", "1. A a 2. C (2. B) *"),
        (&format!("{NEARLY_WON} F f 27-21"), "F", "1. F+2 f 27-21"),
        (&format!("{NEARLY_WON} F f 27-21"), "", "(1. F+2 f) *"),
    ] {
        let mut record = read(before).record;
        let game = game(&record, moves);
        record.set_main_line(&game);
        assert_eq!((written(&record).as_str(), record.game_to(record.end())), (after, game));
    }
}

#[test]
fn changing_course_at_every_ply_of_a_long_game_can_be_read_back() {
    let long = crate::random::random_games(20).max_by_key(|it| it.moves().len()).unwrap();
    let (mut record, mut game) = (Record::of(&long), long.clone());
    while let Some(played) = game.undo() {
        let mut other = game.clone();
        if let Some(pit) = game.position().legal_moves().find(|&it| it != played) {
            other.play(pit).unwrap();
        }
        record.set_main_line(&other);
    }
    assert!(written(&record).contains(&")".repeat(101)));
    assert!(contents(&record).contains(&(letters(long.moves()), String::new())));
}

#[test]
fn absorbing_adds_what_is_lacking_and_keeps_the_main_line() {
    for (ours, theirs, after) in [
        ("1. A a", "1. A b 2. B 1-0", "1. A a (1... b 2. B) *"),
        ("1. A a", "1. A a 2. B (2. C)", "1. A a (1... a 2. B (2. C)) *"),
        ("1. A a", "1. A a 1-0", "1. A a 1-0"),
        ("1. A a (1... a 2. B)", "1. A a 2. B b", "1. A a (1... a 2. B b) *"),
        ("1. A {x} a ?", "{w} 1. A ! {y} a ! {z}", "{w} 1. A ! {x y} a ? {z} *"),
        ("[Event \"x\"]", "1. A a (1... b)", "(1. A a (1... b)) *"),
        ("1. A a 2. B", "1. A a 0-1", "1. A a 2. B *"),
    ] {
        let mut record = read(ours).record;
        record.absorb(&read(theirs).record);
        assert_eq!(written(&record), after);
    }
    let mut record = read("[South \"Ama\"] 1. B").record;
    record.absorb(&read(CLUB).record);
    assert_eq!(["South", "North"].map(|it| record.tags.get(it)), [Some("Ama"), Some("Kofi")]);
}

#[test]
fn removing_a_variation_leaves_the_other_nodes_as_they_were() {
    let mut record = read("1. A a (1... b 2. B (2. C c) a) (1... c) 2. D (2. D d)").record;
    let all = nodes(&record);
    let find = |moves| *all.iter().find(|&&it| path(&record, it) == moves).unwrap();
    let [inner, outer, other, after_end] = ["AbCc", "Ab", "Ac", "AaDd"].map(find);
    assert_eq!(record.remove_variation(record.end()), None);
    assert_eq!(record.remove_variation(inner), Some(outer));
    assert_eq!(record.remove_variation(inner), None);
    assert_eq!(record.remove_variation(after_end), Some(record.end()));
    assert_eq!(record.remove_variation(outer).map(|it| path(&record, it)).unwrap(), "A");
    assert_eq!(written(&record), "1. A a (1... c) 2. D *");
    assert_eq!(path(&record, other), "Ac");
}

/// Makes one random change, and checks what that kind of change promises.
fn edit(record: &mut Record, other: &Record, rng: &mut Rng) {
    let (before, main_line) = (contents(record), record.game_to(record.end()));
    let node = *nodes(record).choose(rng).unwrap();
    match rng.random_range(0..8) {
        0..3 => drop(record.vary(node, random_move(record.position(node), rng).unwrap())),
        3..6 => {
            let mut game = record.game_to(node);
            for _ in 0..rng.random_range(0..3) {
                game.play(random_move(game.position(), rng).unwrap()).unwrap();
            }
            record.set_main_line(&game);
            assert_eq!(record.game_to(record.end()), game);
            return assert!(contents(record).is_superset(&before));
        }
        6 => {
            record.absorb(other);
            let (once, now) = (record.clone(), contents(record));
            assert!(now.is_superset(&before));
            assert!(contents(other).iter().all(|it| !it.1.is_empty() || now.contains(it)));
            for again in [other, &once, &Record::of(&main_line)] {
                record.absorb(again);
                assert_eq!(*record, once);
            }
        }
        _ => assert_eq!(record.departure(node).is_some(), record.remove_variation(node).is_some()),
    }
    assert_eq!(record.game_to(record.end()), main_line);
}

#[test]
fn any_series_of_changes_loses_nothing_and_reads_back_the_same() {
    let (mut rng, mut other) = (rng(5), read(CLUB).record);
    for round in 0..60 {
        let mut record = read(CLUB).record;
        for _ in 0..25 {
            edit(&mut record, &other, &mut rng);
            assert_eq!(read(&record.to_string()).record, record);
            assert_eq!(nodes(&record).len(), record.size());
        }
        other = if round % 4 == 0 { read(CLUB).record } else { record };
    }
}
