use awale::rules::Rules::{Kalah, Mangala, Oware};
use awale::rules::{Ending, Game, Position, Rules, Setup, SetupFault, Side, letters};

use crate::position;

#[track_caller]
fn check_refused(rules: Rules, position: Option<&str>, moves: &str, cause: &str) {
    let message = Game::from_notation(rules, position, moves).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn the_first_letter_says_who_started() {
    let starter = |moves| Game::from_notation(Oware, None, moves).unwrap().start().turn();
    assert_eq!(
        ["", "Ff", "fF", " f"].map(starter),
        [Side::South, Side::South, Side::North, Side::North]
    );
}

#[test]
fn space_between_moves_is_ignored() {
    assert_eq!(letters(Game::from_notation(Oware, None, "F f\tBe\n").unwrap().moves()), "FfBe");
}

#[test]
fn kalahs_total_gives_its_set_up() {
    let setup = Setup::parse(Kalah, "1-0-0-0-0-0-1-0-0-0-0-0-29-29-S").unwrap();
    assert_eq!(setup.variant().seeds_per_pit(), 5);
}

#[test]
fn a_position_past_the_end_is_a_finished_game() {
    let one_row = "0 0 0 0 0 0 | 8 0 0 0 0 0 | 20 20 S";
    assert_eq!(position(Kalah, one_row).to_string(), "0-0-0-0-0-0-0-0-0-0-0-0-20-28-S");
    assert_eq!(position(Mangala, one_row).to_string(), "0-0-0-0-0-0-0-0-0-0-0-0-28-20-S");
    assert_eq!(position(Oware, one_row).ending(), Some(Ending::Starved(Side::South)));
    for counter in ["100", "256", "99999999999999999999"] {
        let setup = Setup::parse(Oware, &format!("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-{counter}"));
        assert_eq!(Position::from(setup.unwrap()).ending(), Some(Ending::NoCapture));
    }
}

#[test]
fn a_bad_position_names_its_fault() {
    for (rules, text, cause) in [
        (Oware, "", "not 1"),
        (Kalah, "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-3", "not 16"),
        (Oware, "4-4-x-4-4-4-4-4-4-4-4-4-0-0-S", "field 3 of the position, “x”"),
        (Oware, "4-4-+4-4-4-4-4-4-4-4-4-4-0-0-S", "field 3 of the position, “+4”"),
        (Oware, "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-", "field 16 of the position, “”"),
        (Oware, "4-4-4-4-4-4-4-4-4-4-4-4-0-0-W", "“W”; it must be S or N"),
        (Mangala, "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S", "total 36; they must total 48"),
        (Kalah, "260-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "total 304; they must total 36, 48, 60 or 72"),
        (Oware, "4-99999999999-4-4-4-4-4-4-4-4-4-4-0-0-S", "field 2 of the position holds more"),
    ] {
        check_refused(rules, Some(text), "", cause);
    }
}

#[test]
fn a_bad_position_names_every_fault() {
    let faults = |text| Setup::parse(Oware, text).unwrap_err().faults().to_vec();
    let not_a_number = |field, text: &str| SetupFault::NotANumber { field, text: text.into() };
    assert_eq!(
        faults("x-50-4-4-4-4-4-4-4-4-4-4-0-y-W-z"),
        [
            not_a_number(1, "x"),
            not_a_number(14, "y"),
            SetupFault::SeedTotal { rules: Oware, found: 90 },
            SetupFault::NotASide { text: "W".into() },
            not_a_number(16, "z"),
        ]
    );
    // The missing seeds may be in the field that cannot be read.
    assert_eq!(faults("x-4-4-4-4-4-4-4-4-4-4-4-0-0-S"), [not_a_number(1, "x")]);
}

#[test]
fn a_bad_move_names_its_ply_and_its_fault() {
    check_refused(Oware, None, "AG", "move 2, “G”, is not a pit");
    check_refused(Oware, None, "AB", "move 2, “B”, is illegal: it is the other side’s turn");
    check_refused(Kalah, None, "CC", "move 2, “C”, is illegal: the pit is empty");
    check_refused(Oware, Some("1-0-0-0-0-1-0-0-0-0-0-0-23-23-S"), "A", "does not feed");
    check_refused(Kalah, Some("0-0-0-0-0-1-1-0-0-0-0-0-23-23-S"), "Fa", "the game is over");
}
