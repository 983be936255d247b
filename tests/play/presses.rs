use awale::play::{Action, Gesture, Speed, Timer};

use crate::{Page, pit};

#[test]
fn a_press_during_sowing_only_skips_it() {
    let mut page = Page::at("opponent=friend");
    page.act(Action::Press(pit('A')));
    page.act(Action::Press(pit('a')));
    assert_eq!((page.moves().as_str(), page.app.frame()), ("A", None));
}

#[test]
fn a_double_tap_that_skips_a_sowing_does_not_also_play() {
    let mut page = Page::at("opponent=friend");
    for letter in "Aaa".chars() {
        page.act(Action::Press(pit(letter)));
    }
    assert_eq!(page.moves(), "A");
}

#[test]
fn a_double_tap_does_not_skip_the_computers_reply() {
    let mut page = Page::first_visit();
    page.act(Action::Press(pit('A')));
    let id = page.question.take().unwrap().id;
    page.act(Action::ComputerMoved { id, pit: pit('b') });
    page.act(Action::Press(pit('B')));
    page.act(Action::Press(pit('B')));
    assert_eq!(page.app.frame().unwrap().gesture, Gesture::Choose);

    page.act(Action::Wake(Timer::DoubleTap));
    page.act(Action::Press(pit('B')));
    assert_eq!((page.moves().as_str(), page.app.frame()), ("Ab", None));
}

#[test]
fn a_double_tap_that_strays_onto_the_next_pit_plays_once() {
    let mut page = Page::at("rules=kalah");
    page.act(Action::ChooseSpeed(Speed::Instant));
    page.act(Action::Press(pit('C')));
    page.act(Action::PressAgain(pit('D')));
    assert_eq!(page.moves(), "C");

    // Browsers differ on how slow a double tap may be. An enabled pit must play.
    page.act(Action::Wake(Timer::DoubleTap));
    page.act(Action::PressAgain(pit('D')));
    assert_eq!(page.moves(), "CD");
}

/// Mangala's first stone goes back into its pit, which an extra turn lets one play again.
#[test]
fn a_double_tap_never_plays_twice_even_where_the_rules_would_allow_it() {
    let mut page = Page::at("rules=mangala");
    page.act(Action::ChooseSpeed(Speed::Instant));
    page.act(Action::Press(pit('D')));
    assert!(!page.app.can_play(pit('D')) && page.app.can_play(pit('E')));
    let told = page.announced.len();
    page.act(Action::Press(pit('D')));
    assert_eq!((page.moves().as_str(), page.announced.len()), ("D", told));

    page.act(Action::Wake(Timer::DoubleTap));
    page.act(Action::Press(pit('D')));
    assert_eq!(page.moves(), "DD");
}

#[test]
fn a_number_presses_that_pit_of_the_persons_row() {
    let mut page = Page::at("opponent=friend");
    page.act(Action::ChooseSpeed(Speed::Instant));
    for number in [0, 7, 3, 3, 6] {
        page.act(Action::PressNumber(number));
    }
    assert_eq!(page.moves(), "CcF");

    let mut page = Page::at("moves=A");
    page.act(Action::PressNumber(2));
    assert_eq!(page.moves(), "Ab");
}
