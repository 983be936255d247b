use awale::play::{Action, BackupStatus, Effect, Notice, Profile, StorageFault, save};

use crate::{LAST_PLY, Page, VERSION_1, pit, texts};

fn follow(follower: &mut Page, leader: &Page) {
    follower.saved = None;
    follower.act(Action::SavedElsewhere(leader.saved.clone().unwrap().into()));
}

fn open_file(page: &mut Page, text: &str) {
    page.act(Action::OpenFile { text: Some(text.into()), has_archive: false });
}

#[test]
fn a_tab_follows_another_says_so_and_neither_saves_nor_thinks() {
    let (mut first, mut second) = (Page::first_visit(), Page::first_visit());
    first.sow('A');
    follow(&mut second, &first);
    assert_eq!(second.moves(), "A");
    assert!(second.shown().starts_with("The game has changed in another tab."));
    assert!(second.last_announced().starts_with("The game has changed in another tab."));
    assert_eq!((&second.saved, &second.question), (&None, &None));
}

#[test]
fn the_computer_plays_in_the_tab_that_the_person_turns_to() {
    for action in [Action::Attend, Action::Skip, Action::Press(pit('B'))] {
        let (mut first, mut second) = (Page::first_visit(), Page::first_visit());
        first.sow('A');
        follow(&mut second, &first);
        second.act(action);
        second.play("c");
        assert_eq!(second.moves(), "Ac");
    }
}

#[test]
fn a_setting_from_another_tab_does_not_disturb_the_sowing() {
    let mut first = Page::first_visit();
    first.act(Action::Press(pit('A')));
    let mut second = Page::open(first.saved.clone().unwrap());
    second.act(Action::ChooseLanguage(texts::language("fr")));
    follow(&mut first, &second);
    assert_eq!(first.app.language(), texts::language("fr"));
    assert!(first.app.frame().is_some() && first.announced.is_empty());
}

#[test]
fn a_game_that_could_not_be_saved_is_set_aside_before_following() {
    let mut unsaved = Page::at("moves=Ff&opponent=friend");
    unsaved.act(Action::Stored(Err(StorageFault::CannotSave)));
    let round = unsaved.app.round().clone();
    follow(&mut unsaved, &Page::at("rules=kalah"));
    assert_eq!(unsaved.saved.as_ref().unwrap().set_aside(), std::slice::from_ref(&round));

    // That save fails too, and the other tab saves again.
    unsaved.act(Action::Stored(Err(StorageFault::CannotSave)));
    follow(&mut unsaved, &Page::at("rules=kalah"));
    assert_eq!(unsaved.saved.unwrap().set_aside(), [round]);
}

#[test]
fn undo_does_not_go_back_to_a_game_that_another_tab_has_erased() {
    let mut page = Page::at("moves=Ff");
    page.act(Action::OpenLink("moves=".into()));
    assert!(page.app.can_go_back());
    page.act(Action::SavedElsewhere(Profile::default().into()));
    page.act(Action::Undo);
    assert_eq!(page.moves(), "");
}

#[test]
fn an_import_asks_first_unless_there_is_nothing_to_lose() {
    let file = save::read_file(VERSION_1).unwrap().profile;
    let mut fresh = Page::first_visit();
    open_file(&mut fresh, VERSION_1);
    assert_eq!(fresh.saved.as_ref(), Some(&file));

    let mut page = Page::at("moves=Aa");
    open_file(&mut page, VERSION_1);
    page.act(Action::DropTransfer);
    page.act(Action::ConfirmTransfer);
    assert_eq!(page.moves(), "Aa");
    open_file(&mut page, VERSION_1);
    page.act(Action::ConfirmTransfer);
    assert_eq!(page.saved, Some(file));
    assert_eq!(page.app.transfer(), Some(&BackupStatus::Imported));
}

#[test]
fn a_damaged_file_is_always_asked_about() {
    let mut page = Page::first_visit();
    open_file(&mut page, &VERSION_1.replace("tally", "tilly"));
    let text = texts::text(texts::language("en"));
    assert_eq!(
        text.backup_status(page.app.transfer().unwrap()),
        "This file holds 0 results, 1 kept game and 0 exercises solved. Its current game: Oware \
         against level 3: 4 moves, 0 to 0. It is damaged. Unreadable, wholly or in part: the results. \
         Replace the games, results, progress and settings on this device with the file’s?"
    );
    assert_eq!(page.saved, None);
}

#[test]
fn erasing_waits_for_a_yes_and_stops_the_computer() {
    let mut page = Page::first_visit();
    page.sow('A');
    page.act(Action::Erase);
    assert_eq!((page.moves().as_str(), &*page.asked), ("A", &[][..]));
    page.act(Action::ConfirmTransfer);
    assert_eq!(page.asked, [Effect::Erase]);
    assert_eq!((page.saved, page.question), (Some(Profile::default()), None));
}

#[test]
fn a_fault_of_storage_is_shown_while_it_lasts_and_told_once() {
    let mut page = Page::first_visit();
    for fault in [StorageFault::CannotSave, StorageFault::CannotSave, StorageFault::Newer] {
        page.act(Action::Stored(Err(fault)));
        assert_eq!(page.app.notices(), [Notice::Storage(fault)]);
    }
    page.act(Action::Stored(Ok(())));
    assert_eq!((page.app.notices(), page.announced.len()), (&[][..], 2));
}

#[test]
fn persistence_is_asked_for_by_a_game_that_ends_here() {
    assert_eq!(Page::at(&format!("{LAST_PLY}&moves=F")).asked, []);
    let mut page = Page::at(LAST_PLY);
    assert_eq!(page.asked, []);
    page.play("F");
    assert_eq!(page.asked, [Effect::Persist]);
}
