use awale::play::{Action, ReadOut, Switch, Timer};

use crate::{Page, pit};

fn confirming(link: &str) -> Page {
    let mut page = Page::at(link);
    page.act(Action::Turn(Switch::Confirm, true));
    page
}

#[test]
fn a_first_press_chooses_and_says_what_would_follow_and_a_second_plays() {
    let mut page = confirming("moves=");
    page.play("A");
    assert_eq!(page.last_announced(), "Pit 1 chosen. Ends in your pit 5. Press again to play it.");
    assert!(page.shown().ends_with("Pit 1 chosen. Press again to play it."));
    page.play("B");
    assert_eq!((page.moves().as_str(), page.app.chosen()), ("", Some(pit('B'))));
    page.play("B");
    assert_eq!((page.moves().as_str(), page.app.chosen()), ("B", None));
    page.play("a");
    assert_eq!(page.moves(), "Ba");
}

#[test]
fn a_double_tap_does_not_confirm() {
    let mut page = confirming("moves=");
    page.act(Action::Press(pit('A')));
    page.act(Action::Press(pit('A')));
    assert_eq!((page.moves().as_str(), page.app.chosen()), ("", Some(pit('A'))));
}

#[test]
fn a_key_typed_twice_confirms_at_once() {
    for key in [Action::PressNumber(1), Action::PressByKey(pit('A'))] {
        let mut page = confirming("moves=");
        page.act(key.clone());
        assert!(page.moves().is_empty() && page.app.can_play(pit('A')));
        page.act(key);
        assert_eq!(page.moves(), "A");
    }
}

#[test]
fn a_reading_leaves_the_choice_on_show() {
    let mut page = confirming("moves=");
    page.play("A");
    page.act(Action::Read(ReadOut::Score));
    assert_eq!(
        page.shown(),
        "Score: you 0, the computer 0. Your turn. Pit 1 chosen. Press again to play it."
    );
}

#[test]
fn a_choice_does_not_outlive_anything_that_comes_between() {
    for between in [
        Action::Skip,
        Action::Press(pit('b')),
        Action::Undo,
        Action::OpenLink("opponent=friend".into()),
        Action::Turn(Switch::Confirm, true),
    ] {
        let mut page = confirming("moves=Aa&opponent=friend");
        page.play("B");
        page.act(between.clone());
        assert_eq!(page.app.chosen(), None, "{between:?}");
    }
}

#[test]
fn dropping_a_choice_is_announced() {
    let mut page = confirming("moves=");
    page.play("A");
    page.act(Action::Skip);
    page.act(Action::Skip);
    assert_eq!(page.announced[2..], ["Choice cancelled."]);
}

#[test]
fn slow_presses_play_only_where_moves_are_confirmed() {
    for (mut page, expected) in [(confirming("moves="), "A"), (Page::at("moves="), "")] {
        for _ in 0..2 {
            page.act(Action::LongPress(pit('A')));
            page.act(Action::Wake(Timer::DoubleTap));
        }
        assert_eq!(page.moves(), expected);
    }
}
