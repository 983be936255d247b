//! A new screen's words wait for the focus to move.

use awale::model::board::Action::Read;
use awale::model::board::ReadOut;
use awale::model::{Route, exercise};
use awale::rules::Rules;
use awale::runtime::{Event, Timer};
use awale::school::Task;

use crate::harness::Page;

/// Goes to a lesson without letting time pass, and returns the words that introduce it.
fn enter_lesson(page: &mut Page, index: usize) -> String {
    let task = Task::lessons(Rules::Oware)[index];
    page.send(Event::Action(Route::Exercise(task).into()));
    page.text().introduction(task)
}

#[test]
fn a_new_screens_words_wait_for_the_timer() {
    let mut page = Page::first_visit();
    let introduction = enter_lesson(&mut page, 0);
    assert!(page.announced.is_empty());
    page.fire(Timer::Speech);
    assert_eq!(page.announced, [introduction]);
}

#[test]
fn later_words_do_not_overtake_those_that_wait() {
    let mut page = Page::first_visit();
    let introduction = enter_lesson(&mut page, 0);
    page.send(Event::Action(exercise::Action::Board(Read(ReadOut::Score)).into()));
    page.fire(Timer::Speech);
    assert_eq!(page.announced, [&introduction, "Score: you 0, the computer 0."]);
}

#[test]
fn the_words_of_a_screen_that_was_left_at_once_are_dropped() {
    let mut page = Page::first_visit();
    enter_lesson(&mut page, 0);
    let introduction = enter_lesson(&mut page, 1);
    page.fire(Timer::Speech);
    assert_eq!(page.announced, [introduction]);
}
