//! Games on their way to the archive and back.

use awale::play::{
    Action, Archive, BackupStatus, KeptGame, Order, SET_ASIDE_LIMIT, Timestamp, save,
};
use awale::rules::letters;

use crate::{LAST_PLY, Page, VERSION_1};

const KEPT: &str = include_str!("../fixtures/kept-v2.json");

fn kept(page: &Page) -> Vec<KeptGame> {
    let read = |key: &String| save::read_kept(&page.archive.get(key).unwrap()).unwrap();
    page.archive.keys().iter().map(read).collect()
}

pub fn archived(page: &Page) -> Vec<String> {
    kept(page).iter().map(|kept| letters(kept.round.game().moves())).collect()
}

#[test]
fn a_game_is_filed_when_it_ends_and_only_once_for_one_ending() {
    let mut page = Page::first_visit();
    page.app.set_clock(Timestamp(1000));
    page.act(Action::OpenLink(LAST_PLY.into()));
    page.play("F");
    page.app.set_clock(Timestamp(9000));
    page.act(Action::Undo);
    page.play("F");
    page.act(Action::NewGame);
    assert_eq!(archived(&page), ["F"]);
    assert_eq!(page.saved.unwrap().unfiled(), []);
}

#[test]
fn the_save_does_not_grow_with_the_number_of_games() {
    let mut page = Page::first_visit();
    let mut sizes = Vec::new();
    for day in 100..300 {
        page.app.set_clock(Timestamp(day * 86_400));
        page.act(Action::OpenLink(LAST_PLY.into()));
        page.play("F");
        page.act(Action::NewGame);
        sizes.push(save::write(page.saved.as_ref().unwrap()).len());
    }
    assert_eq!(kept(&page).len(), 200);
    // The tally has two more digits.
    assert!(sizes[199] <= sizes[0] + 2, "{} then {}", sizes[0], sizes[199]);
}

#[test]
fn what_the_archive_has_no_room_for_stays_in_the_profile_until_it_has() {
    let mut page = Page::first_visit();
    page.archive.room.set(0);
    for plies in 1..=SET_ASIDE_LIMIT + 3 {
        page.act(Action::OpenLink(format!("moves={}", &"FfBeBcDaAbCcDbAc"[..plies])));
    }
    let file = save::read_file(&save::write(page.app.profile())).unwrap();
    assert_eq!(file.profile.unfiled().len(), 2);
    page.archive.room.set(usize::MAX);
    page.play("b");
    page.act(Action::Undo);
    assert_eq!(kept(&page).len(), 2);
}

#[test]
fn a_resumed_game_leaves_the_archive_and_displaces_nothing_for_good() {
    let mut page = Page::first_visit();
    for plies in 1..=SET_ASIDE_LIMIT + 2 {
        page.act(Action::OpenLink(format!("moves={}", &"FfBeBcDaAbCcDbAc"[..plies])));
    }
    let order = Order::Resume(kept(&page).remove(0).round);
    assert_eq!(Order::parse(&order.to_string()).as_ref(), Some(&order));
    page.act(Action::Obey(order));
    assert_eq!((page.moves(), archived(&page)), ("F".into(), vec!["Ff".into()]));
    assert_eq!(page.app.profile().set_aside()[0].game().moves().len(), SET_ASIDE_LIMIT + 2);
}

#[test]
fn importing_over_an_archive_asks_first_and_then_replaces_it() {
    let mut page = Page::first_visit();
    page.archive.games().file(&[Page::at("moves=Aa").app.round().clone().into()]);
    page.act(Action::OpenFile { text: Some(VERSION_1.into()), has_archive: true });
    assert!(page.app.transfer().unwrap().is_question() && archived(&page) == ["Aa"]);

    let text = Some(include_str!("../fixtures/save-v2.json").into());
    page.act(Action::OpenFile { text, has_archive: true });
    page.act(Action::ConfirmTransfer);
    assert_eq!(archived(&page), ["Ff", "F"]);
    assert!(kept(&page)[0].record.is_some());
}

#[test]
fn a_backup_that_does_not_fit_changes_nothing_and_offers_its_latest_games() {
    let game = |day: u32| {
        let mut page = Page::first_visit();
        page.app.set_clock(Timestamp(day * 86_400));
        page.act(Action::OpenLink("moves=Ff".into()));
        KeptGame::from(page.app.round().clone())
    };
    let games: Vec<_> = (100..110).map(game).collect();
    let text = Some(save::export(&Default::default(), &games, &[]));
    let mut page = Page::at(LAST_PLY);
    page.play("F");
    page.archive.room.set(50_000 + 4 * save::write_kept(&games[0]).len());
    let before = (kept(&page), page.app.profile().clone());

    page.act(Action::OpenFile { text, has_archive: true });
    page.act(Action::ConfirmTransfer);
    assert!(matches!(page.app.transfer(), Some(BackupStatus::MayImportPart { left_out: 6, .. })));
    assert_eq!((kept(&page), page.app.profile().clone()), before);
    page.act(Action::ConfirmTransfer);
    assert_eq!((kept(&page), page.moves()), (games[6..].to_vec(), String::new()));
    assert_eq!(page.app.transfer(), Some(&BackupStatus::Imported));
}

#[test]
fn a_version_1_game_is_filed_if_it_is_over_or_redo_ends_it() {
    let stored = |fields| {
        let game = format!(
            r#"{{"version":1,"game":{{"rules":"oware","start":"{}",{fields}}}}}"#,
            &LAST_PLY["position=".len()..]
        );
        Page::open(save::read(&game).unwrap().profile)
    };
    let mut page = stored(r#""moves":"F","undone":"""#);
    page.act(Action::NewGame);
    assert_eq!(archived(&page), ["F"]);
    let mut page = stored(r#""moves":"","undone":"F""#);
    page.act(Action::Redo);
    assert_eq!(archived(&page), ["F"]);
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
    page.act(Action::SetAway(true));
    page.act(Action::Attend);
    assert_eq!(page.question, None);
    page.act(Action::SetAway(false));
    page.play("a");
    assert_eq!(page.moves(), "Aa");
}
