//! Games go to the archive, and come back from it.

use awale::model::backup::BackupStatus;
use awale::model::game::{KeptGame, Timestamp};
use awale::model::play::Action;
use awale::model::store::{Archive, SET_ASIDE_LIMIT, save};
use awale::model::{self, Route, backup, library};

use crate::harness::{KEPT, LAST_PLY, Page, Storage, VERSION_1};

#[test]
fn a_game_is_filed_when_it_ends_and_only_once_for_one_ending() {
    let mut page = Page::first_visit();
    page.set_clock(Timestamp(1000));
    page.visit(LAST_PLY);
    page.play("F");
    page.set_clock(Timestamp(9000));
    page.act(Action::Undo);
    page.play("F");
    page.act(Action::NewGame);
    assert_eq!(page.kept_moves(), ["F"]);
    assert_eq!(page.saved().unwrap().unfiled(), []);
}

#[test]
fn the_save_does_not_grow_with_the_number_of_games() {
    let mut page = Page::first_visit();
    let mut sizes = Vec::new();
    for day in 100..300 {
        page.set_clock(Timestamp(day * 86_400));
        page.visit(LAST_PLY);
        page.play("F");
        page.act(Action::NewGame);
        sizes.push(page.storage().save_text().unwrap().len());
    }
    assert_eq!(page.kept_games().len(), 200);
    // The tally has two more digits.
    assert!(sizes[199] <= sizes[0] + 2, "{} then {}", sizes[0], sizes[199]);
}

#[test]
fn what_the_archive_has_no_room_for_stays_in_the_profile_until_it_has() {
    let mut page = Page::first_visit();
    page.storage().games.set_quota(0);
    for plies in 1..=SET_ASIDE_LIMIT + 3 {
        page.visit(&format!("moves={}", &"FfBeBcDaAbCcDbAc"[..plies]));
    }
    let file = save::read_file(&save::write(page.profile())).unwrap();
    assert_eq!(file.profile.unfiled().len(), 2);
    page.storage().games.lift_quota();
    page.play("b");
    page.act(Action::Undo);
    assert_eq!(page.kept_games().len(), 2);
}

#[test]
fn a_resumed_game_leaves_the_archive_and_displaces_nothing_for_good() {
    let mut page = Page::first_visit();
    for plies in 1..=SET_ASIDE_LIMIT + 2 {
        page.visit(&format!("moves={}", &"FfBeBcDaAbCcDbAc"[..plies]));
    }
    page.act(Route::Games);
    page.act(library::Action::Resume(page.kept_games()[0].round.key()));
    assert_eq!((page.moves(), page.kept_moves()), ("F".into(), vec!["Ff".into()]));
    assert_eq!(page.profile().set_aside()[0].game().moves().len(), SET_ASIDE_LIMIT + 2);
}

#[test]
fn importing_over_an_archive_asks_first_and_then_replaces_it() {
    let mut page = Page::first_visit();
    Archive::new(page.storage().games.clone()).file(&[Page::at("moves=Aa").round().clone().into()]);
    page.act(backup::Action::OpenFile(Some(VERSION_1.into())));
    assert!(page.app().backup_status().unwrap().is_question() && page.kept_moves() == ["Aa"]);

    let text = Some(include_str!("../../fixtures/save-v2.json").into());
    page.act(backup::Action::OpenFile(text));
    page.act(backup::Action::Confirm);
    assert_eq!(page.kept_moves(), ["Ff", "F"]);
    assert!(page.kept_games()[0].record.is_some());
}

#[test]
fn a_backup_that_does_not_fit_changes_nothing_and_offers_its_latest_games() {
    let game = |day: u32| {
        let mut page = Page::first_visit();
        page.set_clock(Timestamp(day * 86_400));
        page.visit("moves=Ff");
        KeptGame::from(page.round().clone())
    };
    let games: Vec<_> = (100..110).map(game).collect();
    let text = Some(save::export(&Default::default(), &games, &[]));
    let mut page = Page::at(LAST_PLY);
    page.play("F");
    page.storage().games.set_quota(50_000 + 4 * save::write_kept(&games[0]).len());
    let before = (page.kept_games(), page.profile().clone());

    page.act(backup::Action::OpenFile(text));
    page.act(backup::Action::Confirm);
    assert!(matches!(
        page.app().backup_status(),
        Some(BackupStatus::MayImportPart { left_out: 6, .. })
    ));
    assert_eq!((page.kept_games(), page.profile().clone()), before);
    page.act(backup::Action::Confirm);
    assert_eq!((page.kept_games(), page.moves()), (games[6..].to_vec(), String::new()));
    assert_eq!(page.app().backup_status(), Some(&BackupStatus::Imported));
}

#[test]
fn a_version_1_game_is_filed_if_it_is_over_or_redo_ends_it() {
    let stored = |fields| {
        let game = format!(
            r#"{{"version":1,"game":{{"rules":"oware","start":"{}",{fields}}}}}"#,
            &LAST_PLY["position=".len()..]
        );
        Page::load(Storage::with_save(&game), "")
    };
    let mut page = stored(r#""moves":"F","undone":"""#);
    page.act(Action::NewGame);
    assert_eq!(page.kept_moves(), ["F"]);
    let mut page = stored(r#""moves":"","undone":"F""#);
    page.act(Action::Redo);
    assert_eq!(page.kept_moves(), ["F"]);
}

#[test]
fn a_kept_game_has_the_key_and_the_form_of_every_release() {
    let kept = save::read_kept(KEPT).unwrap();
    assert_eq!(kept.round.key(), "6b30e1a0-7a19f19dd907dfd8");
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&save::write_kept(&kept)), json(KEPT));
}

#[test]
fn the_computer_waits_while_the_study_has_the_screen() {
    let mut page = Page::first_visit();
    page.play("A");
    page.act(Route::Games);
    page.act(model::Action::TabActivated);
    assert_eq!(page.question(), None);
    page.act(Route::Play);
    page.play("a");
    assert_eq!(page.moves(), "Aa");
}
