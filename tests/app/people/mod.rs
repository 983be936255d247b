//! These tests are of names, matches, early endings, clocks and games by link.

mod by_link;
mod clocks;
mod matches;
mod names;
mod stopping;
mod storage;

use awale::model::game::{GameChoice, Opponent};
use awale::model::play::Action;

use crate::harness::Page;

/// Starts a game from the sheet, with these changes to its last choice.
fn start(page: &mut Page, change: impl FnOnce(&mut GameChoice)) {
    let mut choice = page.profile().last_choice();
    change(&mut choice);
    page.act(Action::NewGame(choice));
}

/// Starts a game of Ada's against Bo on a first visit.
fn ada_and_bo(opponent: Opponent, change: impl FnOnce(&mut GameChoice)) -> Page {
    let mut page = Page::first_visit();
    start(&mut page, |choice| {
        (choice.opponent, choice.names) = (opponent, ["Ada".into(), "Bo".into()]);
        change(choice);
    });
    page
}

fn play_any_move(page: &mut Page) {
    let pit = page.round().position().legal_moves().next().unwrap();
    page.play(&pit.to_string());
}
