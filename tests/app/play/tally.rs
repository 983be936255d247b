use awale::engine::Level;
use awale::model::board::Action::Press;
use awale::model::game::Opponent;
use awale::model::play::Action;

use crate::harness::{Page, pit};

/// F wins.
const WINNING: &str = "position=5-0-0-0-0-1-1-0-0-0-0-8-23-10-S";
/// F loses.
const LOSING: &str = "rules=kalah&position=0-0-0-0-0-1-3-0-0-0-0-4-20-20-S";

fn tally(page: &Page) -> Vec<String> {
    let rows = page.tally().rows().iter();
    let lines = rows.map(|row| page.text().tally_row(row));
    lines.map(|(games, results)| format!("{games}: {results}")).collect()
}

#[test]
fn games_are_counted_by_rules_and_opponent() {
    let mut page = Page::first_visit();
    let drawing = "position=0-0-0-0-0-1-0-0-0-0-0-0-24-23-S";
    for (link, opponent) in
        [(WINNING, "2"), (LOSING, "2"), (drawing, "2"), (WINNING, "friend"), (WINNING, "2")]
    {
        page.visit(&format!("{link}&opponent={opponent}"));
        page.play("F");
    }
    assert_eq!(
        tally(&page),
        [
            "Oware against level 2: 2 wins, 0 losses, 1 draw",
            "Kalah against level 2: 0 wins, 1 loss, 0 draws",
            "Oware between friends: 1 win for South, 0 wins for North, 0 draws",
        ]
    );
}

#[test]
fn a_game_counts_once_through_undo_redo_and_reload() {
    let mut page = Page::at(WINNING);
    page.play("F");
    page.act(Action::Undo);
    page.act(Action::Redo);
    page.act(Action::Undo);
    let mut page = page.reloaded();
    page.play("F");
    assert_eq!(tally(&page), ["Oware against level 2: 1 win, 0 losses, 0 draws"]);
}

#[test]
fn a_win_after_an_undo_is_helped() {
    let mut page = Page::at(WINNING);
    page.play("A");
    page.act(Action::Undo);
    page.play("F");
    assert_eq!(tally(&page), ["Oware against level 2: 1 win (1 with help), 0 losses, 0 draws"]);
}

#[test]
fn a_win_from_norths_seat_is_the_persons() {
    let mut page = Page::at("position=1-0-0-0-0-7-6-0-0-0-0-1-10-23-N");
    page.play("f");
    assert_eq!(tally(&page), ["Oware against level 2: 1 win, 0 losses, 0 draws"]);
}

#[test]
fn a_link_to_a_finished_game_counts_for_nothing() {
    let mut page = Page::at(&format!("{WINNING}&moves=F&opponent=friend"));
    page.act(Action::Undo);
    page.play("F");
    assert!(page.round().is_over() && tally(&page).is_empty());
}

#[test]
fn a_win_after_a_change_of_level_is_helped() {
    let mut page = Page::at("position=1-0-0-0-0-1-1-0-5-0-0-7-23-10-S&opponent=1");
    page.play("Ac");
    page.act(Action::ChooseOpponent(Opponent::Computer(Level::Six)));
    page.play("F");
    assert_eq!(tally(&page), ["Oware against level 6: 1 win (1 with help), 0 losses, 0 draws"]);
}

#[test]
fn a_result_is_saved_at_once_but_shown_after_the_sowing() {
    let mut page = Page::at(WINNING);
    page.on_board(Press(pit('F')));
    assert!(tally(&page).is_empty());
    assert_eq!(tally(&page.reloaded()).len(), 1);
}
