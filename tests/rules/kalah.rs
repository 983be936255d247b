use awale::rules::Rules::Kalah;
use awale::rules::Side::{North, South};
use awale::rules::{Ending, Event, KalahSeeds, Setup, Variant};

use crate::check;

#[test]
fn set_up_is_four_seeds_a_pit_or_three_five_or_six() {
    assert_eq!(Setup::opening(Kalah.into(), South).to_string(), "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
    let six = Variant::Kalah(KalahSeeds::new(6).unwrap());
    assert_eq!(Setup::opening(six, North).to_string(), "6-6-6-6-6-6-6-6-6-6-6-6-0-0-N");
    let offered: Vec<u8> = (0..10).filter(|&seeds| KalahSeeds::new(seeds).is_some()).collect();
    assert_eq!(offered, [3, 4, 5, 6]);
}

#[test]
fn sowing_passes_ones_own_store_and_the_origin_but_not_the_other_store() {
    check(
        Kalah,
        "14 1 0 0 0 0 | 3 0 0 0 0 0 | 15 15 S",
        'A',
        "1 3 1 1 1 1 | 4 1 1 1 1 1 | 16 15 N",
    );
}

#[test]
fn ending_in_the_store_gives_an_extra_turn() {
    let start = "4 4 4 4 4 4 | 4 4 4 4 4 4 | 0 0 N";
    let (_, events) = check(Kalah, start, 'c', "4 4 4 4 4 4 | 4 4 0 5 5 5 | 0 1 N");
    assert_eq!(events.last(), Some(&Event::ExtraTurn));
}

#[test]
fn ending_in_an_empty_pit_takes_it_and_the_facing_one() {
    check(Kalah, "1 0 0 0 0 1 | 1 0 0 0 5 0 | 20 20 S", 'A', "0 0 0 0 0 1 | 1 0 0 0 0 0 | 26 20 N");
}

#[test]
fn facing_an_empty_pit_the_seed_stays() {
    check(Kalah, "1 0 0 0 0 1 | 6 0 0 0 0 0 | 20 20 S", 'A', "0 1 0 0 0 1 | 6 0 0 0 0 0 | 20 20 N");
}

#[test]
fn thirteen_seeds_end_in_their_origin_and_capture() {
    check(
        Kalah,
        "13 0 0 0 0 0 | 5 0 0 0 0 0 | 15 15 S",
        'A',
        "0 1 1 1 1 1 | 6 1 1 1 1 0 | 18 15 N",
    );
}

#[test]
fn an_empty_row_ends_the_game_even_on_an_extra_turn() {
    let before = "0 0 0 0 0 1 | 3 0 0 0 0 4 | 20 20 S";
    let (end, events) = check(Kalah, before, 'F', "0 0 0 0 0 0 | 0 0 0 0 0 0 | 21 27 S");
    assert_eq!(end.ending(), Some(Ending::EmptyRow { owner: South, taker: North, seeds: 7 }));
    assert!(!events.contains(&Event::ExtraTurn));
}

#[test]
fn passing_half_the_seeds_ends_nothing() {
    let before = "1 0 0 0 0 1 | 2 0 0 0 0 0 | 24 20 S";
    let (next, _) = check(Kalah, before, 'F', "1 0 0 0 0 0 | 2 0 0 0 0 0 | 25 20 S");
    assert_eq!(next.ending(), None);
}
