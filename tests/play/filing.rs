//! Games on their way to the archive and back.

use awale::play::{Action, Order, SET_ASIDE_LIMIT, Stamp, save};
use awale::rules::letters;

use crate::{LAST_PLY, Page, VERSION_1};

fn archived(page: &Page) -> Vec<String> {
    page.archive.values().map(|kept| letters(kept.round.game().moves())).collect()
}

#[test]
fn a_game_is_filed_when_it_ends_and_only_once_for_one_ending() {
    let mut page = Page::first_visit();
    page.app.set_clock(Stamp(1000));
    page.act(Action::OpenLink(LAST_PLY.into()));
    page.play("F");
    page.app.set_clock(Stamp(9000));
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
        page.app.set_clock(Stamp(day * 86_400));
        page.act(Action::OpenLink(LAST_PLY.into()));
        page.play("F");
        page.act(Action::NewGame);
        sizes.push(save::write(page.saved.as_ref().unwrap()).len());
    }
    assert_eq!(page.archive.len(), 200);
    // The tally has two more digits.
    assert!(sizes[199] <= sizes[0] + 2, "{} then {}", sizes[0], sizes[199]);
}

#[test]
fn what_the_archive_has_no_room_for_stays_in_the_profile_until_it_has() {
    let mut page = Page::first_visit();
    page.has_room = false;
    for plies in 1..=SET_ASIDE_LIMIT + 3 {
        page.act(Action::OpenLink(format!("moves={}", &"FfBeBcDaAbCcDbAc"[..plies])));
    }
    let file = save::read_file(&save::write(page.app.profile())).unwrap();
    assert_eq!(file.profile.unfiled().len(), 2);
    page.has_room = true;
    page.play("b");
    page.act(Action::Undo);
    assert_eq!(page.archive.len(), 2);
}

#[test]
fn a_resumed_game_leaves_the_archive_and_displaces_nothing_for_good() {
    let mut page = Page::first_visit();
    for plies in 1..=SET_ASIDE_LIMIT + 2 {
        page.act(Action::OpenLink(format!("moves={}", &"FfBeBcDaAbCcDbAc"[..plies])));
    }
    let order = Order::Resume(page.archive.values().next().unwrap().round.clone());
    assert_eq!(Order::parse(&order.to_string()).as_ref(), Some(&order));
    page.act(Action::Obey(order));
    assert_eq!((page.moves(), archived(&page)), ("F".into(), vec!["Ff".into()]));
    assert_eq!(page.app.profile().set_aside()[0].game().moves().len(), SET_ASIDE_LIMIT + 2);
}

#[test]
fn importing_over_an_archive_asks_first_and_then_replaces_it() {
    let mut page = Page::first_visit();
    let kept = Page::at("moves=Ff").app.round().clone();
    page.archive.insert("key".into(), kept.into());
    page.act(Action::OpenFile { text: Some(VERSION_1.into()), has_archive: true });
    assert!(page.app.transfer().unwrap().is_question() && page.archive.len() == 1);

    let text = Some(include_str!("../fixtures/save-v2.json").into());
    page.act(Action::OpenFile { text, has_archive: true });
    page.act(Action::ConfirmTransfer);
    assert_eq!(archived(&page), ["Ff", "F"]);
    assert!(page.archive.values().next().unwrap().record.is_some());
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
