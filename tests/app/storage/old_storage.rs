//! What a release before version 4 left in local storage is moved over, whole and once.

use awale::model::play::Action;
use awale::model::{GameSource, Notice, Route, StorageFault, library};
use awale::rules::Rules;
use awale::runtime::storage::LocalStorage;
use serde_json::Value;

use crate::harness::{KEPT, LAST_PLY, NEWER_SAVE, Page, Storage, VERSION_3};

/// The save has four games, and 250 more are kept beside it.
fn old_storage() -> Storage {
    let storage = Storage::of_old_release(&[("save", VERSION_3), ("save:damaged:1", "junk")]);
    for rank in 0..250 {
        let game = KEPT.replace("1798365600", &(1000 + rank).to_string());
        storage.local.set(&format!("game:{rank}"), &game);
    }
    storage
}

fn old_keys(page: &Page) -> Vec<String> {
    page.storage().local.keys().into_iter().filter(|key| key != "revision").collect()
}

#[test]
fn everything_is_moved_and_then_removed() {
    let mut page = Page::load(old_storage(), "");
    assert_eq!((page.app().notices(), old_keys(&page)), (&[][..], vec![]));
    let (file, mut old): (Value, Value) =
        (page.export_backup().parse().unwrap(), VERSION_3.parse().unwrap());
    // Version 3 had no such settings.
    old["settings"]["lying"] = false.into();
    old["settings"]["letters"] = false.into();
    for field in ["language", "kalah_seeds", "settings", "tally", "solved"] {
        assert_eq!(file[field], old[field]);
    }
    assert_eq!(file["damaged"][0], "junk");
    let mut page = page.reloaded();
    assert_eq!((page.moves().as_str(), page.all_moves().len()), ("FfBe", 254));
    assert!(page.record(100).contains("{Première ronde.}"));
}

#[test]
fn an_address_that_needs_an_old_game_finds_it() {
    let mut moved = Page::load(old_storage(), "");
    moved.act(Route::Games);
    let address = Route::Analysis(GameSource::Kept(moved.id(100))).to_string();
    let page = Page::load(old_storage(), &address);
    assert_eq!((page.address(), page.app().notices()), (address, &[][..]));
}

#[test]
fn a_blank_old_board_does_not_replace_the_game_of_a_link() {
    let mut save: Value = VERSION_3.parse().unwrap();
    for field in ["moves", "undone", "south"] {
        save["game"][field] = "".into();
    }
    save["game"]["start"] = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-0".into();
    let storage = || Storage::of_old_release(&[("save", &save.to_string())]);
    assert_eq!(Page::load(storage(), "").board().rules(), Rules::Oware);
    let page = Page::load(storage(), "rules=mangala");
    assert_eq!((page.board().rules(), old_keys(&page)), (Rules::Mangala, vec![]));
}

#[test]
fn a_move_that_is_cut_short_at_any_step_ends_the_same() {
    let whole = Page::load(old_storage(), "").export_backup();
    for steps in 0.. {
        let mut page = Page::load_slowly(old_storage());
        assert_eq!(page.moves(), "FfBe");
        let is_done = (0..steps).any(|_| !page.work_a_step());
        let mut page = page.reloaded();
        assert_eq!((page.export_backup(), old_keys(&page)), (whole.clone(), vec![]), "{steps}");
        if is_done {
            assert!(steps > 6);
            break;
        }
    }
}

#[test]
fn two_tabs_that_move_it_at_once_move_it_once() {
    let whole = Page::load(old_storage(), "").export_backup();
    let storage = old_storage();
    let mut tabs = [(); 2].map(|()| Page::load_slowly(storage.clone()));
    while tabs.each_mut().map(Page::work_a_step).contains(&true) {}
    assert_eq!(Page::load(storage, "").export_backup(), whole);
}

#[test]
fn nothing_is_removed_while_the_database_cannot_take_it() {
    let storage = old_storage();
    storage.database.leave_room(20_000);
    let mut page = Page::load(storage.clone(), "");
    assert_eq!(page.app().notices(), [Notice::Storage(StorageFault::Full)]);
    assert_eq!(page.all_moves().len(), 254);
    assert_eq!(old_keys(&page).iter().filter(|key| *key != "unsaved").count(), 252);
    storage.database.make_room();
    assert_eq!(page.reloaded().all_moves().len(), 254);
}

#[test]
fn what_was_deleted_since_does_not_come_back_with_the_old_storage() {
    for erases_all in [false, true] {
        let storage = old_storage();
        let before = storage.local.texts.borrow().clone();
        let mut page = Page::load(storage.clone(), "/games");
        if erases_all {
            page.erase();
        } else {
            page.act(library::Action::Delete(vec![page.profile().set_aside()[0].id()]));
            page.act(library::Action::Delete(vec![page.id(100)]));
        }
        let after = page.export_backup();
        storage.local.texts.replace(before);
        assert_eq!(page.reloaded().export_backup(), after);
    }
}

#[test]
fn an_old_tab_that_plays_on_adds_its_moves_and_its_games_and_nothing_else() {
    let mut page = Page::load(Storage::of_old_release(&[("save", VERSION_3)]), "/games");
    page.act(library::Action::Delete(vec![page.profile().set_aside()[0].id()]));
    page.act(Route::Play);
    let played_on = VERSION_3.replace("\"FfBe\"", "\"FfBeBcDaAb\"").replace("BcDa\"", "\"");
    for save in [VERSION_3, &played_on] {
        page.storage().local.set("save", save);
        page.hear_of_storage();
    }
    assert_eq!(page.board().game().moves().len(), 10);
    // The old tab would write it again for ever.
    assert_eq!(old_keys(&page), ["save"]);

    page.visit(LAST_PLY);
    // The save has moves confirmed.
    page.play("FF");
    page.act(Action::Rematch);
    page.storage().local.set("save", &played_on.replace("\"wins\": 3", "\"wins\": 4"));
    page.storage().local.set("game:1", &KEPT.replace("1798365600", "5"));
    page.hear_of_storage();
    assert_eq!(page.all_moves().len(), 5);
    assert_eq!(page.tally().games(), 11);
}

#[test]
fn the_copies_that_a_release_made_of_one_game_become_one() {
    let mut save: Value = VERSION_3.parse().unwrap();
    let mut game: Value = KEPT.parse().unwrap();
    game.as_object_mut().unwrap().remove("record");
    game["moves"] = "AaBbCcDdE".into();
    save["game"] = game;
    let storage = Storage::of_old_release(&[("save", &save.to_string()), ("game:1", KEPT)]);
    let mut page = Page::load(storage, "");
    assert_eq!(page.all_moves(), ["AaBbCcDdE", "F", "Ff", "ab"]);
    assert!(page.record(0).contains("Coupe d’été"));
}

#[test]
fn damage_is_copied_and_told_once_and_a_newer_save_is_left_alone() {
    let texts = [("save", "{\"version\":3,"), ("game:1", "junk")];
    let page = Page::load(Storage::of_old_release(&texts), "");
    assert!(matches!(page.app().notices(), [Notice::Damaged(_)]));
    assert_eq!(page.storage().texts("damaged/").len(), 2);
    assert_eq!(page.reloaded().app().notices(), []);

    let mut page = Page::load(Storage::of_old_release(&[("save", NEWER_SAVE)]), "");
    page.play("A");
    assert_eq!(page.storage().local.get("save").unwrap(), NEWER_SAVE);
}

#[test]
fn the_computers_reply_is_left_to_the_old_tab_that_moved() {
    let mut page = Page::load(Storage::of_old_release(&[("save", VERSION_3)]), "");
    let moved = VERSION_3.replace("FfBe", "FfBeBcDaA").replace("\"BcDa\"", "\"\"");
    page.storage().local.set("save", &moved);
    page.hear_of_storage();
    assert_eq!((page.moves().as_str(), page.question()), ("FfBeBcDaA", None));
}
