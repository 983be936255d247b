//! A backup is merged with what the device has, or everything is erased.

use awale::model::analysis::{Purpose, Step};
use awale::model::backup::{self, BackupStatus};
use awale::model::game::Timestamp;
use awale::model::play::Action;
use awale::model::store::{Profile, Switch};
use awale::model::{self, Route, SettingsAction, analysis, library};
use awale::rules::Side;
use serde_json::{Value, json};

use crate::harness::{CLUB, KEPT, LAST_PLY, Page, VERSION_1, VERSION_3};

fn with_wins(wins: usize) -> Page {
    let mut page = Page::first_visit();
    win(&mut page, wins);
    page
}

fn win(page: &mut Page, times: usize) {
    for _ in 0..times {
        page.visit(LAST_PLY);
        page.play("F");
        page.act(Action::Rematch);
    }
}

/// Returns a backup of version 3 with so many games.
fn old_backup(games: u32) -> String {
    let mut file: Value = serde_json::from_str(VERSION_3).unwrap();
    let game = |rank: u32| {
        let mut game = file["games"][1].clone();
        game["begun"] = json!(1_000_000 + rank);
        game
    };
    file["games"] = (0..games).map(game).collect();
    file.to_string()
}

#[test]
fn a_new_device_becomes_what_the_old_one_was() {
    let mut old = Page::first_visit();
    old.import_backup(VERSION_3);
    assert_eq!((old.moves().as_str(), old.profile().set_aside().len()), ("FfBe", 1));
    old.act(SettingsAction::Set(Switch::Confirm, false));
    win(&mut old, 2);
    old.visit("moves=Aa");
    let file = old.export_backup();

    let mut new = Page::first_visit();
    new.import_backup(&file);
    assert_eq!(new.export_backup(), file);
}

#[test]
fn an_import_adds_to_the_device_and_a_second_adds_nothing() {
    for file in [VERSION_1, VERSION_3, &with_wins(3).export_backup()] {
        let mut alone = Page::first_visit();
        alone.import_backup(file);
        let mut page = with_wins(51);
        page.visit("moves=Aa");
        page.import_backup(file);
        assert_eq!(page.moves(), "Aa");
        assert_eq!(page.all_moves().len(), 52 + alone.all_moves().len());
        assert_eq!(page.tally().games(), 51 + alone.tally().games());
        assert_eq!(page.profile().progress(), alone.profile().progress());

        let once = page.export_backup();
        page.import_backup(file);
        assert!(page.last_announced().contains("no new game"), "{}", page.last_announced());
        assert_eq!(page.export_backup(), once);
    }
}

#[test]
fn results_count_once_however_backups_go_to_and_fro() {
    let (mut phone, mut tablet) = (with_wins(2), with_wins(3));
    let early = phone.export_backup();
    tablet.import_backup(&early);
    win(&mut phone, 1);
    win(&mut tablet, 1);
    phone.act(Route::Games);
    phone.act(library::Action::Delete(vec![phone.id(2)]));
    phone.import_backup(&tablet.export_backup());
    tablet.import_backup(&phone.export_backup());
    for mut page in [phone, tablet] {
        page.import_backup(&early);
        assert_eq!((page.tally().games(), page.all_moves().len()), (7, 7));
    }
}

#[test]
fn two_versions_of_a_game_become_one_that_lacks_nothing() {
    let mut phone = Page::at("moves=Ff&opponent=friend");
    let mut tablet = Page::first_visit();
    tablet.import_backup(&phone.export_backup());
    phone.play("BeB");
    tablet.play("C");
    tablet.act(Route::Games);
    tablet.act(library::Action::Rename(tablet.id(0), Side::South, "Ama".into()));
    phone.act(model::Action::OpenAnalysis(Purpose::Explore));
    phone.act(analysis::Action::Step(Step::First));
    phone.press("A");

    let file = tablet.export_backup();
    tablet.import_backup(&phone.export_backup());
    phone.import_backup(&file);
    for mut page in [phone, tablet] {
        assert_eq!(
            (page.all_moves(), page.board().game().moves().len()),
            (vec!["FfBeB".into()], 5)
        );
        let record = page.record(0);
        assert!(record.contains("[South \"Ama\"]"), "{record}");
        assert!(record.ends_with("1. F (1. A) 1... f 2. B (2. C) 2... e 3. B *\n"), "{record}");
    }
}

#[test]
fn an_old_backup_finds_its_game_after_that_has_been_played_on() {
    let mut page = Page::first_visit();
    page.import_backup(
        &VERSION_3.replace(r#""moves": "FfBe""#, r#""moves": "FfBeBc""#).replace("BcDa", ""),
    );
    page.import_backup(VERSION_3);
    assert_eq!(page.all_moves(), ["FfBeBc", "F", "Ff", "ab"]);
}

#[test]
fn a_damaged_file_gives_what_it_can_and_says_what_it_cannot() {
    let mut page = Page::first_visit();
    page.import_backup(
        &VERSION_3.replace("tally", "tilly").replace(r#""moves": "F""#, r#""moves": "?""#),
    );
    assert_eq!(
        page.last_announced(),
        "Your data has been imported: 4 new games. The file is damaged. \
         Unreadable, wholly or in part: the results, the kept games."
    );
}

#[test]
fn twelve_thousand_games_go_out_and_come_back_in_slices() {
    let mut page = Page::first_visit();
    page.import_backup(&old_backup(12_000));
    let file = page.export_backup();

    let mut other = Page::first_visit();
    other.is_slow = true;
    other.import_backup(&file);
    let steps = std::iter::from_fn(|| other.work_a_step().then_some(())).count();
    assert!(steps > 200, "{steps}");
    assert_eq!(other.kept_games().len(), 12_000);
}

#[test]
fn an_import_that_is_cancelled_or_does_not_fit_is_taken_back() {
    for is_cancelled in [true, false] {
        let mut page = with_wins(1);
        let before = page.export_backup();
        page.is_slow = true;
        page.import_backup(&old_backup(1000));
        while page.kept_games().len() < 200 {
            page.work_a_step();
        }
        if is_cancelled {
            page.act(model::Action::CancelImport);
        } else {
            page.storage().database.leave_room(1000);
        }
        page.settle();
        assert_eq!(page.app().backup_status(), (!is_cancelled).then_some(&BackupStatus::NoRoom));
        assert_eq!((page.app().notices(), page.app().import_progress()), (&[][..], None));
        assert_eq!(page.reloaded().export_backup(), before);
    }
}

#[test]
fn each_import_recognises_the_other_kind_of_file() {
    let mut page = Page::first_visit();
    page.import_backup(CLUB);
    assert!(
        page.last_announced().contains("game records, not a backup"),
        "{}",
        page.last_announced()
    );
    page.import(VERSION_3);
    assert_eq!(page.last_announced(), "Your data has been imported: 4 new games.");
    assert_eq!((page.route(), page.listed().len()), (Route::Games, 4));
}

#[test]
fn erasing_waits_for_a_yes_and_stops_the_computer() {
    let mut page = Page::first_visit();
    let storage = page.storage().clone();
    storage.set_row("game/00000001-0000000000000000", KEPT);
    storage.set_row("damaged/1", "{");
    page.sow('A');
    page.act(backup::Action::Erase);
    page.act(backup::Action::AskToErase);
    assert_eq!((page.moves().as_str(), storage.texts("").len()), ("A", 3));
    page.act(backup::Action::Erase);
    assert_eq!(storage.texts("").len(), 1);
    assert_eq!((page.saved(), page.question()), (Some(Profile::default()), None));
    assert_eq!(page.board().game().moves(), []);
}

#[test]
fn a_record_that_a_release_had_resumed_comes_whole_and_once() {
    let (mut file, kept): (Value, Value) = (VERSION_3.parse().unwrap(), KEPT.parse().unwrap());
    (file["game"], file["games"]) = (kept.clone(), json!([kept]));
    (file["game"]["moves"], file["game"]["record"]) = (json!("AaBbCcDdE"), Value::Null);
    let mut page = Page::first_visit();
    for _ in 0..2 {
        page.import_backup(&file.to_string());
        assert_eq!((page.moves(), page.all_moves().len()), ("AaBbCcDdE".into(), 2));
        let record = page.record(0);
        assert!(record.contains("2026.07.14") && record.contains("{Première ronde.}"), "{record}");
    }
}

#[test]
fn a_record_that_was_imported_on_two_devices_stays_one_game() {
    let [mut phone, mut tablet] = [1000, 2000].map(|time| {
        let mut page = Page::first_visit();
        page.set_clock(Timestamp(time));
        page.import(CLUB);
        page
    });
    phone.import_backup(&tablet.export_backup());
    assert_eq!(phone.all_moves().len(), 1);
}
