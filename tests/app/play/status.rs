use awale::model::SettingsAction;
use awale::model::board::Action::Press;
use awale::model::board::Gesture;
use awale::model::store::Switch;

use crate::harness::{FRAME, Page, pit};

#[track_caller]
fn check(link: &str, moves: &str, expected: &str) {
    let mut page = Page::at(link);
    page.play(moves);
    assert!(page.status_line().ends_with(expected), "{}", page.status_line());
}

#[test]
fn captures_extra_turns_and_grand_slams() {
    check(
        "position=9-0-0-0-0-4-1-3-2-1-2-6-10-10-S",
        "F",
        "You play pit 6 and capture 5 seeds. The computer’s turn.",
    );
    check("rules=mangala", "D", "You play pit 4. Last stone in the store: extra turn! Your turn.");
    check(
        "position=3-0-0-0-0-2-1-2-0-0-0-0-20-20-S&opponent=friend",
        "F",
        "South plays pit 6. Grand slam: it would take everything, so it takes nothing. North’s turn.",
    );
}

#[test]
fn why_a_pit_cannot_be_played() {
    for (link, letter, reason) in [
        ("moves=Aa", 'A', "Empty pit."),
        ("moves=", 'a', "Not your row."),
        ("opponent=friend", 'a', "It’s South’s turn."),
        ("position=1-0-0-0-0-1-0-0-0-0-0-0-23-23-S", 'A', "Too few seeds to feed the other side."),
    ] {
        let mut page = Page::at(link);
        page.act(SettingsAction::Set(Switch::Previews, false));
        let description = page.describe_pit(letter).unwrap();
        page.on_board(Press(pit(letter)));
        assert_eq!(page.last_announced(), reason);
        assert!(page.status_line().ends_with(reason), "{}", page.status_line());
        assert_eq!(page.app().play().status(page.round()).alert, [description]);
    }
}

#[test]
fn a_press_after_the_end_is_answered_aloud_and_leaves_the_result_on_show() {
    let mut page = Page::at("position=1-0-0-0-0-1-0-0-0-0-0-0-25-21-S");
    let result = page.status_line();
    page.on_board(Press(pit('A')));
    assert_eq!((page.last_announced(), page.status_line()), ("The game is over.", result));
}

#[test]
fn a_stray_press_keeps_the_news_and_is_forgotten_at_the_next_ply() {
    let mut page = Page::first_visit();
    page.play("A");
    page.on_board(Press(pit('B')));
    assert_eq!(
        page.status_line(),
        "You play pit 1. The computer’s turn. It’s the computer’s turn."
    );
    page.play("b");
    assert_eq!(page.status_line(), "You play pit 1. The computer plays pit 2. Your turn.");
}

#[test]
fn the_persons_move_stays_on_show_through_the_computers_extra_turns() {
    let mut page = Page::at("rules=kalah&position=1-0-4-4-4-4-4-4-4-4-9-1-2-3-S");
    page.play("Afcfb");
    assert_eq!(
        page.status_line(),
        "You play pit 1 and capture 10 seeds. \
         The computer plays pit 6, goes again with 3, then 6, then 2. Your turn."
    );
}

#[test]
fn the_last_twenty_plies_are_counted_down() {
    let link = "position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-78";
    check(link, "A", "You play pit 1. The computer’s turn.");
    check(
        link,
        "Aa",
        "The computer plays pit 1. Your turn. Without a capture, the game ends in 20 moves.",
    );
}

#[test]
fn why_the_game_ended_and_who_won() {
    check(
        "position=6-0-0-0-0-1-1-0-0-0-0-7-23-10-S",
        "F",
        "You play pit 6 and capture 2 seeds. You took over half the seeds. You win 25 to 10, well done!",
    );
    check(
        "position=0-0-0-0-0-1-0-3-0-0-0-0-22-22-S",
        "F",
        "You play pit 6. Your row is empty and cannot be fed: each side takes the seeds \
         in its own row. The computer wins 26 to 22. Good try!",
    );
    check(
        "position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-99",
        "A",
        "You play pit 1. 100 moves without a capture: each side takes the seeds in its \
         own row. It’s a draw, 24 all.",
    );
    check(
        "rules=kalah&position=0-0-0-0-0-1-3-0-0-0-0-4-20-20-S",
        "F",
        "You play pit 6. Your row is empty. The computer takes the last 7 seeds. \
         The computer wins 27 to 21. Good try!",
    );
    check(
        "rules=mangala&position=0-0-0-0-0-1-1-0-0-0-0-0-26-20-S",
        "F",
        "You play pit 6. Your row is empty. You take the last stone. You win 28 to 20, well done!",
    );
}

#[test]
fn the_final_sweep_is_explained_while_it_is_shown() {
    let mut page = Page::at("rules=kalah&position=0-0-0-0-0-1-3-0-0-0-0-4-20-20-S");
    page.on_board(Press(pit('F')));
    while page.board().frame().unwrap().gesture != Gesture::Sweep {
        assert_eq!(page.status_line(), "You play pit 6.");
        page.fire(FRAME);
    }
    assert!(page.status_line().contains("The computer takes the last 7 seeds."));
    assert_eq!(page.board().active_side(), None);
}
