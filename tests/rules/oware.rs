use awale::rules::Rules::Oware;
use awale::rules::Side::{North, South};
use awale::rules::{Ending, Event, Game, IllegalMove, Outcome, Position, Setup, letters};

use crate::{check, pit, position};

#[test]
fn set_up_is_four_seeds_a_pit_and_no_store_is_sown() {
    let start = "4 4 4 4 4 4 | 4 4 4 4 4 4 | 0 0 S";
    assert_eq!(Position::from(Setup::opening(Oware.into(), South)), position(Oware, start));
    check(Oware, start, 'F', "4 4 4 4 4 0 | 5 5 5 5 4 4 | 0 0 N");
}

#[test]
fn sowing_skips_the_origin_on_every_lap() {
    check(Oware, "11 0 0 0 0 0 | 5 5 5 5 5 5 | 4 3 S", 'A', "0 1 1 1 1 1 | 6 6 6 6 6 6 | 4 3 N");
    check(Oware, "12 0 0 0 0 0 | 5 5 5 5 5 5 | 3 3 S", 'A', "0 2 1 1 1 1 | 6 6 6 6 6 6 | 3 3 N");
    check(Oware, "23 0 0 0 0 0 | 4 4 4 4 4 5 | 0 0 S", 'A', "0 3 2 2 2 2 | 6 6 6 6 6 7 | 0 0 N");
}

#[test]
fn capture_goes_backwards_while_pits_hold_two_or_three() {
    check(Oware, "9 0 0 0 0 4 | 1 3 2 1 2 6 | 10 10 S", 'F', "9 0 0 0 0 0 | 2 4 0 0 2 6 | 15 10 N");
}

#[test]
fn capture_stays_in_the_opponents_row() {
    check(
        Oware,
        "9 0 0 0 2 1 | 1 0 0 0 0 15 | 10 10 S",
        'E',
        "9 0 0 0 0 2 | 0 0 0 0 0 15 | 12 10 N",
    );
    check(
        Oware,
        "1 1 9 0 0 0 | 2 0 0 0 0 15 | 10 10 S",
        'A',
        "0 2 9 0 0 0 | 2 0 0 0 0 15 | 10 10 N",
    );
}

#[test]
fn grand_slam_is_sown_and_takes_nothing() {
    let before = "3 0 0 0 0 2 | 1 2 0 0 0 0 | 20 20 S";
    let (_, events) = check(Oware, before, 'F', "3 0 0 0 0 0 | 2 3 0 0 0 0 | 20 20 N");
    assert_eq!(events.last(), Some(&Event::GrandSlam));
}

#[test]
fn an_empty_opponent_must_be_fed() {
    let hungry = position(Oware, "5 0 0 3 1 1 | 0 0 0 0 0 0 | 19 19 S");
    assert!(hungry.must_feed());
    assert_eq!(letters(&hungry.legal_moves().collect::<Vec<_>>()), "DF");
    assert_eq!(hungry.play(pit('A')), Err(IllegalMove::MustFeed));
}

#[test]
fn twenty_five_ends_the_game_and_leaves_the_board() {
    let before = "6 0 0 0 0 1 | 1 0 0 0 0 7 | 23 10 S";
    let (end, _) = check(Oware, before, 'F', "6 0 0 0 0 0 | 0 0 0 0 0 7 | 25 10 N");
    assert_eq!(end.ending(), Some(Ending::Majority(South)));
    assert_eq!(end.outcome(), Some(Outcome::Win(South)));
    assert_eq!(end.play(pit('f')), Err(IllegalMove::GameOver));
}

#[test]
fn when_feeding_is_impossible_each_side_takes_its_row() {
    let before = "0 0 0 0 0 1 | 0 3 0 0 0 0 | 22 22 S";
    let (end, _) = check(Oware, before, 'F', "0 0 0 0 0 0 | 0 0 0 0 0 0 | 22 26 N");
    assert_eq!(end.ending(), Some(Ending::Starved(South)));
    assert_eq!(end.outcome(), Some(Outcome::Win(North)));
}

#[test]
fn after_100_plies_without_a_capture_each_side_takes_its_row() {
    let before = "1 0 0 0 0 3 | 0 0 4 0 0 0 | 20 20 S";
    let going_on = "0 1 0 0 0 3 | 0 0 4 0 0 0 | 20 20 N";
    assert_eq!(check(Oware, &format!("{before} 98"), 'A', going_on).0.plies_left(), Some(1));
    let (end, _) =
        check(Oware, &format!("{before} 99"), 'A', "0 0 0 0 0 0 | 0 0 0 0 0 0 | 24 24 N");
    assert_eq!(end.ending(), Some(Ending::NoCapture));
    assert_eq!(end.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_capture_restarts_the_count_and_a_grand_slam_does_not() {
    let capture = position(Oware, "3 0 0 0 0 1 | 1 3 0 0 0 0 | 20 20 S 99").play(pit('F')).unwrap();
    assert_eq!((capture.ending(), capture.plies_left()), (None, Some(100)));
    let slam = position(Oware, "6 0 0 0 0 1 | 1 0 0 0 0 0 | 20 20 S 99").play(pit('F')).unwrap();
    assert_eq!(slam.ending(), Some(Ending::NoCapture));
}

#[test]
fn endings_are_checked_in_order() {
    let all_three = position(Oware, "3 0 0 0 0 0 | 0 0 0 0 0 0 | 20 25 S 100");
    assert_eq!(all_three.ending(), Some(Ending::Majority(North)));
    let last_two = position(Oware, "4 0 0 0 0 0 | 0 0 0 0 0 0 | 20 24 S 100");
    assert_eq!(last_two.ending(), Some(Ending::Starved(North)));
}

#[test]
fn repetition_ends_nothing() {
    let start = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S";
    let game = Game::from_notation(Oware, Some(start), &"FfAaBbCcDdEe".repeat(8)).unwrap();
    assert_eq!(game.position().to_string(), start);
    assert_eq!(game.position().ending(), None);
}
