//! Storage may be full, denied, damaged or evicted.

use awale::model::Notice;
use awale::model::store::{KeyValueStore, StorageFault};

use crate::harness::{BrowserRequest, LAST_PLY, NEWER_SAVE, Page};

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
