use awale::rules::Rules::Mangala;
use awale::rules::Side::{North, South};
use awale::rules::{Ending, Setup};

use crate::check;

#[test]
fn set_up_is_four_stones_a_pit() {
    assert_eq!(Setup::opening(Mangala.into(), South).to_string(), "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
}

#[test]
fn the_first_stone_goes_back_into_its_pit() {
    check(Mangala, "4 4 4 4 4 4 | 4 4 4 4 4 4 | 0 0 S", 'A', "1 5 5 5 4 4 | 4 4 4 4 4 4 | 0 0 N");
}

#[test]
fn a_lone_stone_moves_on_one_place() {
    check(
        Mangala,
        "1 3 0 0 0 0 | 4 0 0 0 0 0 | 20 20 S",
        'A',
        "0 4 0 0 0 0 | 4 0 0 0 0 0 | 20 20 N",
    );
}

#[test]
fn a_lap_skips_the_other_store_but_not_the_origin() {
    check(
        Mangala,
        "14 0 0 0 0 0 | 4 0 0 0 0 0 | 15 15 S",
        'A',
        "2 1 1 1 1 1 | 5 1 1 1 1 1 | 16 15 N",
    );
}

#[test]
fn ending_in_the_store_gives_an_extra_turn_to_a_lone_stone_too() {
    check(Mangala, "4 4 4 4 4 4 | 4 4 4 4 4 4 | 0 0 S", 'D', "4 4 4 1 5 5 | 4 4 4 4 4 4 | 1 0 S");
    check(
        Mangala,
        "3 0 0 0 0 1 | 4 0 0 0 0 0 | 20 20 S",
        'F',
        "3 0 0 0 0 0 | 4 0 0 0 0 0 | 21 20 S",
    );
}

#[test]
fn making_an_opponents_pit_even_takes_that_pit_alone() {
    check(
        Mangala,
        "0 0 0 0 0 4 | 1 3 0 0 0 0 | 20 20 S",
        'F',
        "0 0 0 0 0 1 | 2 0 0 0 0 0 | 25 20 N",
    );
    check(
        Mangala,
        "0 0 0 0 0 4 | 2 2 0 0 0 0 | 20 20 S",
        'F',
        "0 0 0 0 0 1 | 3 3 0 0 0 0 | 21 20 N",
    );
}

#[test]
fn ending_in_an_empty_pit_takes_the_facing_one_if_it_holds_stones() {
    check(
        Mangala,
        "2 0 0 0 0 0 | 1 0 0 0 5 0 | 20 20 S",
        'A',
        "1 0 0 0 0 0 | 1 0 0 0 0 0 | 26 20 N",
    );
    check(
        Mangala,
        "2 0 0 0 0 0 | 6 0 0 0 0 0 | 20 20 S",
        'A',
        "1 1 0 0 0 0 | 6 0 0 0 0 0 | 20 20 N",
    );
}

#[test]
fn the_owner_of_the_empty_row_takes_all_that_remains() {
    let before = "0 0 0 0 0 1 | 3 0 0 0 0 4 | 20 20 S";
    let (end, _) = check(Mangala, before, 'F', "0 0 0 0 0 0 | 0 0 0 0 0 0 | 28 20 S");
    assert_eq!(end.ending(), Some(Ending::EmptyRow { owner: South, taker: South, seeds: 7 }));
}

#[test]
fn a_row_emptied_by_a_capture_takes_all_too() {
    let before = "4 0 0 0 0 3 | 1 0 0 0 0 0 | 20 20 S";
    let (end, _) = check(Mangala, before, 'F', "0 0 0 0 0 0 | 0 0 0 0 0 0 | 23 25 N");
    assert_eq!(end.ending(), Some(Ending::EmptyRow { owner: North, taker: North, seeds: 5 }));
}

#[test]
fn passing_24_ends_nothing() {
    let before = "1 0 0 0 0 1 | 2 0 0 0 0 0 | 24 20 S";
    let (next, _) = check(Mangala, before, 'F', "1 0 0 0 0 0 | 2 0 0 0 0 0 | 25 20 S");
    assert_eq!(next.ending(), None);
}
