//! Storage may be full, slow, denied, damaged or evicted, and the page may die at any moment.

use awale::model::board::Action::Press;
use awale::model::play::Action;
use awale::model::{self, Message, Notice, Route, StorageEvent, StorageFault, library};
use awale::runtime::{Event, Timer};

use crate::harness::{BrowserRequest, LAST_PLY, NEWER_SAVE, Page, Storage, VERSION_1, pit};

fn win(page: &mut Page) {
    page.visit(LAST_PLY);
    page.play("F");
    page.act(Action::Rematch);
}

#[test]
fn what_is_unsaved_is_shown_and_can_be_exported_until_there_is_room() {
    let mut page = Page::first_visit();
    let full = Notice::Storage(StorageFault::Full);
    page.storage().database.fill();
    win(&mut page);
    assert_eq!(page.app().notices(), std::slice::from_ref(&full));
    page.act(model::Action::CloseNotice(full));
    for _ in 0..3 {
        win(&mut page);
        page.act(model::Action::CloseNotice(Notice::Unsaved));
        assert_eq!(page.app().notices(), [Notice::Unsaved]);
    }
    assert_eq!(page.announced.iter().filter(|it| it.contains("is full")).count(), 1);

    let mut elsewhere = Page::first_visit();
    elsewhere.import_backup(&page.export_backup());
    assert_eq!((elsewhere.all_moves().len(), elsewhere.tally().games()), (4, 4));

    page.storage().database.make_room();
    assert!(page.fire(Timer::RetrySave));
    assert_eq!((page.app().notices(), page.kept_games().len()), (&[][..], 4));
}

#[test]
fn a_reload_at_any_step_of_a_write_loses_nothing_and_counts_nothing_twice() {
    for steps in 0..4 {
        let mut page = Page::at(LAST_PLY);
        page.is_slow = true;
        page.on_board(Press(pit('F')));
        page.act(Action::Rematch);
        // The last of these requests is carried out, but the page dies before it hears so.
        for step in 1..=steps {
            if step < steps {
                page.work_a_step();
            } else if let Some(request) = page.platform().database_request.take() {
                page.storage().database.answer(request).unwrap();
            }
        }
        let page = page.reloaded();
        assert_eq!((page.kept_moves(), page.tally().games()), (vec!["F".into()], 1), "{steps}");
        assert_eq!(page.saved().as_ref(), Some(page.profile()));
    }
}

#[test]
fn local_storage_that_a_crash_has_left_behind_undoes_nothing() {
    let mut page = Page::at("opponent=friend");
    page.is_slow = true;
    page.play("A");
    let stale = page.storage().local.texts.borrow().clone();
    assert!(stale.contains_key("unsaved"));
    page.play("aB");
    page.settle();
    page.storage().local.texts.replace(stale);
    assert_eq!(page.reloaded().moves(), "AaB");
}

#[test]
fn a_database_that_fails_at_the_start_is_not_written_over_when_it_answers() {
    let mut page = Page::at("moves=Ff&opponent=friend");
    win(&mut page);
    page.storage().database.is_blocked.set(true);
    let mut page = page.reloaded();
    win(&mut page);
    page.act(Route::Games);
    assert_eq!(page.app().messages(), [Message::ArchiveUnreadable]);

    page.storage().database.is_blocked.set(false);
    page.fire(Timer::RetrySave);
    assert_eq!(page.app().notices(), []);
    let mut page = page.reloaded();
    assert_eq!((page.all_moves().len(), page.tally().games()), (3, 2));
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
fn safari_is_warned_of_once_there_is_something_to_lose_and_only_once() {
    let mut page = Page::first_visit();
    page.act(StorageEvent::MayBeEvicted);
    page.visit(LAST_PLY);
    page.on_board(Press(pit('F')));
    assert_eq!(page.app().notices(), []);
    page.watch();
    assert_eq!(page.app().notices(), [Notice::MayBeEvicted]);

    let mut page = page.reloaded();
    page.act(StorageEvent::MayBeEvicted);
    win(&mut page);
    assert_eq!(page.app().notices(), []);
}

#[test]
fn a_save_that_is_not_json_is_copied_whole_as_it_is_overwritten() {
    const RUINED: &str = "{\"app\":\"awale\", é\0";
    let storage = Storage::with_save(RUINED);
    storage.database.fill();
    let mut page = Page::load(storage.clone(), "");
    page.play("A");
    assert!(matches!(page.app().notices(), [Notice::Damaged(_), Notice::Storage(_)]));
    assert_eq!(storage.save_text().unwrap(), RUINED);

    storage.database.make_room();
    page.play("aB");
    assert_eq!(storage.texts("damaged/"), [RUINED]);
    assert_eq!(page.saved().as_ref(), Some(page.profile()));
}

#[test]
fn a_newer_save_and_its_games_are_never_overwritten_unless_all_is_erased() {
    let found_at_start = Page::load(Storage::with_save(NEWER_SAVE), "");
    let never_heard_of = Page::first_visit();
    never_heard_of.storage().set_save(NEWER_SAVE);
    for mut page in [found_at_start, never_heard_of] {
        page.storage().local.texts.take();
        win(&mut page);
        page.import_backup(VERSION_1);
        assert_eq!(page.app().notices(), [Notice::Storage(StorageFault::Newer)]);
        assert_eq!(page.storage().texts(""), [NEWER_SAVE]);
        let file: serde_json::Value = serde_json::from_str(&page.export_backup()).unwrap();
        assert_eq!(
            (&file["damaged"][0], &file["games"][0]["moves"]),
            (&NEWER_SAVE.into(), &"F".into())
        );
        page.erase();
        assert_eq!((page.app().notices(), page.saved()), (&[][..], Some(Default::default())));
    }
}

#[test]
fn denied_storage_is_told_at_once_and_the_game_still_plays() {
    let mut page = Page::load(Storage::denied(), "");
    assert_eq!(page.app().notices(), [Notice::Storage(StorageFault::Blocked)]);
    page.play("Aa");
    assert_eq!((page.moves().as_str(), page.saved()), ("Aa", None));
    page.import_backup(VERSION_1);
    assert_eq!(page.all_moves().len(), 3);
}

#[test]
fn what_the_person_clears_stays_cleared_until_they_play_on() {
    let mut page = Page::at("moves=Ff&opponent=friend");
    page.storage().database.clear();
    page.act(model::Action::TabActivated);
    assert_eq!(page.saved(), None);
    page.play("B");
    assert_eq!(page.reloaded().moves(), "FfB");
}

#[test]
fn deleting_or_erasing_makes_room_in_a_full_database() {
    for erases in [false, true] {
        let mut page = Page::first_visit();
        (0..10).for_each(|_| win(&mut page));
        page.storage().database.leave_room(0);
        win(&mut page);
        assert_eq!(page.app().notices(), [Notice::Storage(StorageFault::Full)]);
        if erases {
            page.erase();
        } else {
            page.act(Route::Games);
            page.act(library::Action::Delete((1..11).map(|rank| page.id(rank)).collect()));
        }
        assert_eq!(
            (page.app().notices(), page.kept_games().len()),
            (&[][..], usize::from(!erases))
        );
    }
}

#[test]
fn a_write_that_was_given_up_but_stored_is_not_made_again() {
    let mut page = Page::at("opponent=friend");
    page.is_slow = true;
    page.play("A");
    page.storage().database.answer(page.platform().database_request.take().unwrap()).unwrap();
    page.send(Event::DatabaseReplied(Err(StorageFault::Blocked)));
    let writes = page.storage().database.writes.get();
    page.fire(Timer::RetrySave);
    page.settle();
    assert_eq!((page.app().notices(), page.storage().database.writes.get()), (&[][..], writes));
}

#[test]
fn a_backup_imported_while_the_database_is_silent_counts_nothing_twice() {
    let mut page = Page::first_visit();
    win(&mut page);
    let file = page.export_backup();
    win(&mut page);
    page.storage().database.is_blocked.set(true);
    let mut page = page.reloaded();
    page.import_backup(&file);
    page.storage().database.is_blocked.set(false);
    page.fire(Timer::RetrySave);
    let mut page = page.reloaded();
    assert_eq!((page.all_moves().len(), page.tally().games()), (2, 2));
}
