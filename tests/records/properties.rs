//! Tests properties on random input, which is seeded so that a failure can be reproduced.

use awale::model::game::Timestamp;
use awale::model::store::{Language, Profile, save};
use awale::model::{Action, App};
use awale::record::{self, Record, decode};
use awale::rules::{Rules, Setup};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::random::{Rng, random_games, random_move, rng};
use crate::{CLUB, read};

const PIECES: [&str; 44] = [
    "[",
    "]",
    "\"",
    "\\",
    "{",
    "}",
    "(",
    ")",
    "\n",
    "\r",
    " ",
    "A",
    "F",
    "a",
    "f",
    "e",
    "1",
    "1.",
    "...",
    "+",
    "+2",
    "-",
    "*",
    "25-23",
    "!",
    "$1",
    ";",
    "é",
    "’",
    "»",
    "\u{a0}",
    "\0",
    "&#125;",
    "&#",
    "=",
    "&",
    "%",
    "[FEN \"",
    "99999999999",
    "-S",
    "½",
    "<b>",
    "\u{2028}",
    "🫘",
];

fn noise(rng: &mut Rng, most: usize) -> String {
    (0..rng.random_range(0..=most)).map(|_| *PIECES.choose(rng).unwrap()).collect()
}

fn mangled(text: &str, rng: &mut Rng) -> String {
    let mut text: Vec<_> = text.chars().collect();
    for _ in 0..rng.random_range(1..4) {
        let start = rng.random_range(0..=text.len());
        let end = text.len().min(start + rng.random_range(0..6));
        text.splice(start..end, noise(rng, 3).chars());
    }
    text.into_iter().collect()
}

#[test]
fn any_game_with_any_names_and_variations_survives_a_round_trip() {
    let mut rng = rng(1);
    for game in random_games(25) {
        let mut record = Record::of(&game);
        for name in ["South", "Event", "Own_tag"] {
            record.tags.set(name, &noise(&mut rng, 8));
        }
        let mut nodes = record.line_through(Record::START);
        for _ in 0..30 {
            let from = *nodes[nodes.len().saturating_sub(40)..].choose(&mut rng).unwrap();
            let pit = random_move(record.position(from), &mut rng);
            nodes.extend(pit.and_then(|pit| record.vary(from, pit)));
        }
        let text = record.to_string();
        let again = read(&text);
        assert_eq!(record::read_own(&text).unwrap().record, again.record);
        assert_eq!(again.record.game_to(again.record.end()), game);
        assert_eq!((again.record.to_string(), again.notes), (text, vec![]));
        for name in ["South", "Event", "Own_tag"] {
            assert_eq!(again.record.tags.get(name), record.tags.get(name));
        }
    }
}

#[test]
fn whatever_is_read_of_a_mangled_record_is_written_and_read_back_the_same() {
    let (mut rng, mut opened) = (rng(2), 0);
    for _ in 0..20_000 {
        let text = mangled(CLUB, &mut rng);
        for parsed in record::read(&text, None).flatten() {
            let written = parsed.record.to_string();
            assert_eq!(read(&written).record.to_string(), written, "{text}");
            assert_eq!(record::read_own(&written), record::read(&written, None).flatten().next());
            opened += 1;
        }
    }
    assert!((2_000..18_000).contains(&opened), "{opened}");
}

#[test]
fn any_bytes_give_a_game_or_a_refusal() {
    let mut rng = rng(3);
    for _ in 0..20_000 {
        let mut bytes = noise(&mut rng, 30).into_bytes();
        bytes.iter_mut().for_each(|byte| *byte ^= u8::from(rng.random_ratio(1, 30)) << 7);
        assert!(record::read(&decode(&bytes).unwrap(), None).next().is_some());
    }
}

#[test]
fn a_mangled_position_link_or_kept_game_is_refused_or_reads_back_the_same() {
    const POSITION: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-37";
    let (mut rng, kept) = (rng(4), include_str!("../fixtures/kept-v3.json"));
    for _ in 0..5_000 {
        let rules = *Rules::ALL.choose(&mut rng).unwrap();
        match Setup::parse(rules, &mangled(POSITION, &mut rng)) {
            Ok(setup) => assert_eq!(Setup::parse(rules, &setup.to_string()), Ok(setup)),
            Err(error) => assert!(!error.faults().is_empty()),
        }

        let mut app = App::new(Profile::default(), Language::DEFAULT, 0, 0);
        let link = format!("rules=oware&position={POSITION}&moves=FfBe&opponent=3");
        app.update(Action::AddressChanged(mangled(&link, &mut rng)), Timestamp::UNKNOWN, 0);
        assert!(app.notices().is_empty() || **app.profile() == Profile::default());
        assert_eq!(save::read(&save::write(app.profile())).unwrap().profile, **app.profile());

        if let Some(game) = save::read_game(&mangled(kept, &mut rng)) {
            assert_eq!(save::read_game(&save::write_game(&game.round)).unwrap().round, game.round);
        }
    }
}
