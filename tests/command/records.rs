//! Tests `awale replay FILE`.

use std::path::Path;

use crate::command::{awale, printed};
use crate::{check_refused, words};

fn file(name: &str, text: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}

#[test]
fn a_record_prints_what_its_moves_would() {
    let expected = printed(&words("replay --rules oware --moves AaBbCcDd"));
    assert_eq!(printed(&["replay", "tests/fixtures/club.ogn"]), expected);
    let bare = printed(&["replay", &file("bare.ogn", "CF"), "--rules", "kalah"]);
    assert_eq!(bare, printed(&words("replay --rules kalah --moves CF")));
}

#[test]
fn several_games_are_set_apart_and_one_can_be_picked() {
    let path = file("several.ogn", "[Variant \"Oware\"] 1. A *\n[Variant \"Oware\"] 1. B *\n");
    let [first, second] = ["0-5-5-5-5-4-4-4-4-4-4-4-0-0-N", "4-0-5-5-5-5-4-4-4-4-4-4-0-0-N"];
    assert_eq!(printed(&["replay", &path]), [first, "", second]);
    assert_eq!(printed(&["replay", &path, "--game", "2"]), [second]);
    assert_eq!(awale(&["replay", &path, "--game", "3"]).status.code(), Some(2));
}

#[test]
fn a_note_goes_to_standard_error() {
    let path = file("past.ogn", "[FEN \"5-0-0-0-0-1-1-0-0-0-0-8-23-10-S\"] 1. F f");
    let output = awale(&["replay", &path]);
    assert!(output.status.success());
    assert_eq!(output.stdout, b"5-0-0-0-0-0-0-0-0-0-0-8-25-10-N\n");
    assert!(output.stderr.starts_with(b"note: the record plays on past 25 seeds"));
    let output = awale(&["replay", &file("untagged.ogn", "F f")]);
    assert!(output.stderr.starts_with(b"note: no tag names the game: it was read as oware"));
}

#[test]
fn a_fault_in_any_game_prints_none() {
    let output = awale(&["replay", &file("faulty.ogn", "1. A *\n1. A A\n")]);
    assert_eq!((output.status.code(), output.stdout), (Some(2), vec![]));
    assert!(String::from_utf8(output.stderr).unwrap().contains("faulty.ogn: line 2: move 1, “A”"));
    check_refused("replay no-such.ogn", "no-such.ogn: No such file");
    check_refused("replay /dev/zero", "it is over 256 MB");
    check_refused("replay tests/fixtures/club.ogn --moves A", "cannot be used with");
}
