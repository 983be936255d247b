//! Two tabs share one save.

use awale::model::board::Action::{Press, Skip};
use awale::model::play::Action;
use awale::model::{self, backup};
use awale::runtime::Timer;

use crate::harness::{CLUB, Page, pit};
use crate::texts;

#[test]
fn a_tab_follows_another_says_so_and_neither_saves_nor_thinks() {
    let mut first = Page::first_visit();
    let mut second = first.other_tab();
    first.sow('A');
    let writes = first.storage().save.writes();
    second.hear_of_storage();
    assert_eq!(second.moves(), "A");
    assert!(second.status_line().starts_with("The game has changed in another tab."));
    assert!(second.last_announced().starts_with("The game has changed in another tab."));
    assert_eq!((second.storage().save.writes(), second.question()), (writes, None));
}

#[test]
fn the_computer_plays_in_the_tab_that_the_person_turns_to() {
    for action in [
        model::Action::TabActivated,
        Action::Board(Skip).into(),
        Action::Board(Press(pit('B'))).into(),
    ] {
        let mut first = Page::first_visit();
        let mut second = first.other_tab();
        first.sow('A');
        second.hear_of_storage();
        second.act(action);
        second.play("c");
        assert_eq!(second.moves(), "Ac");
    }
}

#[test]
fn a_setting_from_another_tab_does_not_disturb_the_sowing() {
    let mut first = Page::first_visit();
    first.on_board(Press(pit('A')));
    let mut second = first.other_tab();
    second.choose_language("fr");
    first.hear_of_storage();
    assert_eq!(first.app().language(), texts::language("fr"));
    assert!(first.board().frame().is_some() && first.announced.is_empty());
}

#[test]
fn a_game_that_could_not_be_saved_is_set_aside_before_following() {
    for fails_again in [false, true] {
        let mut unsaved = Page::first_visit();
        let (mut other, store) = (unsaved.other_tab(), unsaved.storage().save.clone());
        store.set_quota(0);
        unsaved.visit("moves=Ff&opponent=friend");
        let round = unsaved.round().clone();
        store.lift_quota();
        other.visit("rules=kalah");
        if fails_again {
            store.set_quota(0);
            unsaved.hear_of_storage();
            store.lift_quota();
            other.visit("rules=mangala");
        }
        unsaved.hear_of_storage();
        assert_eq!(unsaved.round(), other.round());
        assert_eq!(unsaved.saved().unwrap().set_aside(), [round]);
    }
}

#[test]
fn undo_does_not_go_back_to_a_game_that_another_tab_has_erased() {
    let mut page = Page::at("moves=Ff");
    page.visit("moves=");
    assert!(page.can_restore_left_game());
    let mut other = page.other_tab();
    other.act(backup::Action::AskToErase);
    other.act(backup::Action::Confirm);
    page.hear_of_storage();
    page.act(Action::Undo);
    assert_eq!(page.moves(), "");
}

#[test]
fn only_a_tab_with_the_focus_takes_over_a_move_that_another_never_made() {
    for has_focus in [true, false] {
        let mut first = Page::first_visit();
        let mut second = first.other_tab();
        first.sow('A');
        second.hear_of_storage();
        second.platform().has_focus.set(has_focus);
        assert!(second.fire(Timer::OtherTab));
        assert_eq!(second.question().is_some(), has_focus);
    }
}

#[test]
fn a_press_in_a_tab_that_has_missed_a_move_only_catches_up() {
    let mut first = Page::at("opponent=friend");
    let mut second = first.other_tab();
    first.play("Aa");
    second.play("B");
    assert_eq!(second.moves(), "Aa");
}

#[test]
fn the_list_of_games_follows_another_tabs_import_after_a_lull() {
    let mut page = Page::at("/games");
    page.other_tab().import(CLUB);
    page.hear_of_storage();
    assert_eq!(page.listed().len(), 0);
    page.fire(Timer::Relist);
    assert_eq!(page.listed().len(), 1);
}
