//! Storage may be full, denied, damaged or evicted.

use awale::model::store::{KeyValueStore, StorageFault};
use awale::model::{Notice, backup};
use awale::runtime::Event;

use crate::harness::{BrowserRequest, LAST_PLY, NEWER_SAVE, Page, Storage, VERSION_1};

#[test]
fn a_fault_of_storage_is_shown_while_it_lasts_and_told_once() {
    let mut page = Page::first_visit();
    let storage = page.storage().clone();
    storage.save.set_quota(0);
    for _ in 0..2 {
        page.cause_save();
        assert_eq!(page.app().notices(), [Notice::Storage(StorageFault::CannotSave)]);
    }
    storage.save.lift_quota();
    storage.set_save(NEWER_SAVE);
    page.hear_of_storage();
    assert_eq!(page.app().notices(), [Notice::Storage(StorageFault::Newer)]);
    storage.save.clear();
    page.cause_save();
    assert_eq!((page.app().notices(), page.announced.len()), (&[][..], 2));
}

#[test]
fn persistence_is_asked_for_by_a_game_that_ends_here() {
    assert_eq!(Page::at(&format!("{LAST_PLY}&moves=F")).requests(), []);
    let mut page = Page::at(LAST_PLY);
    assert_eq!(page.requests(), []);
    page.play("F");
    assert_eq!(page.requests(), [BrowserRequest::PersistStorage]);
}

#[test]
fn a_save_that_is_not_json_is_copied_whole_before_it_is_overwritten() {
    const RUINED: &str = "{\"app\":\"awale\", é\0";
    let storage = Storage::with_save(RUINED);
    storage.damaged_saves.set_quota(0);
    let mut page = Page::load(storage.clone(), "");
    page.play("A");
    assert!(matches!(page.app().notices(), [Notice::Damaged(_), Notice::Storage(_)]));
    assert_eq!(storage.save_text().unwrap(), RUINED);

    storage.damaged_saves.lift_quota();
    page.play("aB");
    let copies = storage.damaged_saves.entries();
    assert!(copies.iter().map(|(_, text)| text).eq([RUINED]), "{copies:?}");
    assert_eq!(page.saved().as_ref(), Some(page.profile()));
}

#[test]
fn a_newer_save_and_its_games_are_never_overwritten() {
    let found_at_start = Page::load(Storage::with_save(NEWER_SAVE), "");
    let never_heard_of = Page::first_visit();
    never_heard_of.storage().set_save(NEWER_SAVE);
    for mut page in [found_at_start, never_heard_of] {
        page.visit(LAST_PLY);
        page.play("F");
        page.act(backup::Action::OpenFile(Some(VERSION_1.into())));
        page.act(backup::Action::Confirm);
        page.act(backup::Action::Export);
        assert_eq!(page.app().notices(), [Notice::Storage(StorageFault::Newer)]);
        assert_eq!(page.storage().save_text().unwrap(), NEWER_SAVE);
        assert_eq!((page.last_download().as_str(), page.kept_games()), (NEWER_SAVE, vec![]));
    }
}

#[test]
fn denied_storage_is_told_at_once_and_the_game_still_plays() {
    let mut page = Page::load(Storage::denied(), "");
    assert_eq!(page.app().notices(), [Notice::Storage(StorageFault::CannotSave)]);
    page.play("Aa");
    assert_eq!((page.moves().as_str(), page.saved()), ("Aa", None));
}

#[test]
fn a_save_that_another_page_clears_comes_back_but_not_one_that_the_person_clears() {
    for is_by_a_page in [true, false] {
        let mut page = Page::at("moves=Ff");
        page.storage().save.clear();
        page.send(Event::StorageChanged { is_by_a_page });
        assert_eq!(page.saved().is_some(), is_by_a_page);
    }
}
