use awale::model::board::Action::{LongPress, Press, PressByKey, PressNumber, Read, Skip};
use awale::model::board::ReadOut;
use awale::model::play::Action;
use awale::model::store::Switch;
use awale::model::{self, SettingsAction};

use crate::harness::{DOUBLE_TAP, Page, pit};

fn confirming(link: &str) -> Page {
    let mut page = Page::at(link);
    page.act(SettingsAction::Set(Switch::Confirm, true));
    page
}

#[test]
fn a_first_press_chooses_and_says_what_would_follow_and_a_second_plays() {
    let mut page = confirming("moves=");
    page.play("A");
    assert_eq!(page.last_announced(), "Pit 1 chosen. Ends in your pit 5. Press again to play it.");
    assert!(page.status_line().ends_with("Pit 1 chosen. Press again to play it."));
    page.play("B");
    assert_eq!((page.moves().as_str(), page.board().chosen()), ("", Some(pit('B'))));
    page.play("B");
    assert_eq!((page.moves().as_str(), page.board().chosen()), ("B", None));
    page.play("a");
    assert_eq!(page.moves(), "Ba");
}

#[test]
fn a_double_tap_does_not_confirm() {
    let mut page = confirming("moves=");
    page.on_board(Press(pit('A')));
    page.on_board(Press(pit('A')));
    assert_eq!((page.moves().as_str(), page.board().chosen()), ("", Some(pit('A'))));
}

#[test]
fn a_key_typed_twice_confirms_at_once() {
    for key in [PressNumber(1), PressByKey(pit('A'))] {
        let mut page = confirming("moves=");
        page.on_board(key);
        assert!(page.moves().is_empty() && page.board().can_play(pit('A')));
        page.on_board(key);
        assert_eq!(page.moves(), "A");
    }
}

#[test]
fn a_reading_leaves_the_choice_on_show() {
    let mut page = confirming("moves=");
    page.play("A");
    page.on_board(Read(ReadOut::Score));
    assert_eq!(
        page.status_line(),
        "Your turn. Score: you 0, the computer 0. Pit 1 chosen. Press again to play it."
    );
}

#[test]
fn a_choice_does_not_outlive_anything_that_comes_between() {
    for between in [
        Action::Board(Skip).into(),
        Action::Board(Press(pit('b'))).into(),
        Action::Undo.into(),
        model::Action::AddressChanged("opponent=friend".into()),
        SettingsAction::Set(Switch::Confirm, true).into(),
    ] {
        let mut page = confirming("moves=Aa&opponent=friend");
        page.play("B");
        page.act(between.clone());
        assert_eq!(page.board().chosen(), None, "{between:?}");
    }
}

#[test]
fn dropping_a_choice_is_announced() {
    let mut page = confirming("moves=");
    page.play("A");
    page.on_board(Skip);
    page.on_board(Skip);
    assert_eq!(page.announced[2..], ["Choice cancelled."]);
}

#[test]
fn slow_presses_play_only_where_moves_are_confirmed() {
    for (mut page, expected) in [(confirming("moves="), "A"), (Page::at("moves="), "")] {
        for _ in 0..2 {
            page.on_board(LongPress(pit('A')));
            page.fire(DOUBLE_TAP);
        }
        assert_eq!(page.moves(), expected);
    }
}
