//! A backup is imported, or everything is erased.

use awale::model::backup;
use awale::model::backup::BackupStatus;
use awale::model::store::{KeyValueStore, Profile, save};

use crate::harness::{KEPT, Page, VERSION_1};
use crate::texts;

fn open_file(page: &mut Page, text: &str) {
    page.act(backup::Action::OpenFile(Some(text.into())));
}

#[test]
fn an_import_asks_first_unless_there_is_nothing_to_lose() {
    let file = save::read_file(VERSION_1).unwrap().profile;
    let mut fresh = Page::first_visit();
    open_file(&mut fresh, VERSION_1);
    assert_eq!(fresh.saved().as_ref(), Some(&file));

    let mut page = Page::at("moves=Aa");
    open_file(&mut page, VERSION_1);
    page.act(backup::Action::Dismiss);
    page.act(backup::Action::Confirm);
    assert_eq!(page.moves(), "Aa");
    open_file(&mut page, VERSION_1);
    page.act(backup::Action::Confirm);
    assert_eq!(page.saved(), Some(file));
    assert_eq!(page.app().backup_status(), Some(&BackupStatus::Imported));
}

#[test]
fn a_damaged_file_is_always_asked_about() {
    let mut page = Page::first_visit();
    open_file(&mut page, &VERSION_1.replace("tally", "tilly"));
    let text = texts::text(texts::language("en"));
    assert_eq!(
        text.backup_status(page.app().backup_status().unwrap()),
        "This file holds 0 results, 1 kept game and 0 exercises solved. Its current game: Oware \
         against level 3: 4 moves, 0 to 0. It is damaged. Unreadable, wholly or in part: the results. \
         Replace the games, results, progress and settings on this device with the file’s?"
    );
    assert_eq!(page.saved(), None);
}

#[test]
fn erasing_waits_for_a_yes_and_stops_the_computer() {
    let mut page = Page::first_visit();
    let storage = page.storage().clone();
    storage.games.set("00000001-0", KEPT).unwrap();
    storage.damaged_saves.set("1000", "{").unwrap();
    let stored = || [storage.games.keys().len(), storage.damaged_saves.keys().len()];
    page.sow('A');
    page.act(backup::Action::AskToErase);
    assert_eq!((page.moves().as_str(), stored()), ("A", [1, 1]));
    page.act(backup::Action::Confirm);
    assert_eq!(stored(), [0, 0]);
    assert_eq!((page.saved(), page.question()), (Some(Profile::default()), None));
}
