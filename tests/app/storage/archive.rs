//! Games go to the archive, and come back from it.

use awale::model::game::Timestamp;
use awale::model::play::Action;
use awale::model::store::{SET_ASIDE_LIMIT, save};
use awale::model::{self, Route, library};

use crate::harness::{KEPT, LAST_PLY, Page};

fn with_games(count: u32) -> Page {
    let mut page = Page::first_visit();
    for day in 100..100 + count {
        page.set_clock(Timestamp(day * 86_400));
        page.visit(LAST_PLY);
        page.play("F");
        page.act(Action::Rematch);
    }
    page
}

#[test]
fn a_game_is_filed_once_however_often_it_ends() {
    let mut page = Page::at("rules=kalah&position=0-0-0-0-1-1-5-0-0-0-0-1-20-20-S&opponent=friend");
    page.play("EaF");
    (0..3).for_each(|_| page.act(Action::Undo));
    page.set_clock(Timestamp(9000));
    page.play("FE");
    page.act(Action::Rematch);
    assert_eq!(page.kept_moves(), ["FE"]);
}

#[test]
fn neither_the_save_nor_the_start_grows_with_the_number_of_games() {
    let costs = [2, 200].map(|games| {
        let page = with_games(games);
        assert_eq!(page.kept_games().len(), games as usize);
        page.storage().database.rows_read.set(0);
        let mut page = page.reloaded();
        page.play("A");
        (page.storage().save_text().unwrap().len(), page.storage().database.rows_read.get())
    });
    // Three counts have two more digits each.
    assert!(costs[1].0 <= costs[0].0 + 6, "{costs:?}");
    assert_eq!(costs.map(|it| it.1), [1, 1]);
}

#[test]
fn a_resumed_game_leaves_the_archive_and_displaces_nothing_for_good() {
    let mut page = Page::first_visit();
    for plies in 1..=SET_ASIDE_LIMIT + 2 {
        page.visit(&format!("moves={}", &"FfBeBcDaAbCcDbAc"[..plies]));
    }
    page.act(Route::Games);
    page.act(library::Action::Resume(page.kept_games()[0].id()));
    assert_eq!((page.moves(), page.kept_moves()), ("F".into(), vec!["Ff".into()]));
    assert_eq!(page.profile().set_aside()[0].game().moves().len(), SET_ASIDE_LIMIT + 2);
}

#[test]
fn the_latest_games_are_listed_first_and_an_export_waits_for_the_rest() {
    let mut page = with_games(30).reloaded();
    let latest = page.kept_games().pop().unwrap().id();
    page.is_slow = true;
    page.act(Route::Games);
    page.work_a_step();
    assert!(page.library().is_loading() && page.library().matching().len() < 30);
    assert_eq!(page.id(0), latest);
    page.act(library::Action::ExportListed);
    page.settle();
    assert_eq!(page.last_download().matches("[Variant").count(), 30);
}

#[test]
fn an_address_waits_for_its_game_unless_the_person_goes_elsewhere() {
    for gives_up in [false, true] {
        let mut page = with_games(20).reloaded();
        let address = format!("/games/{}", page.kept_games()[0].id());
        page.is_slow = true;
        page.visit(&address);
        if gives_up {
            page.act(Route::Editor);
        }
        page.settle();
        assert_eq!(page.address(), if gives_up { "/position" } else { &address });
        assert_eq!(page.route().to_string(), page.address());
    }
}

#[test]
fn each_version_of_a_kept_game_opens_whole() {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let latest = include_str!("../../fixtures/kept-v4.json");
    for text in [KEPT, include_str!("../../fixtures/kept-v3.json"), latest] {
        let game = save::read_game(text).unwrap();
        assert!(!game.is_damaged);
        assert_eq!(game.round.id().to_string(), "6b30e1a0-7a19f19dd907dfd8");
        assert_eq!(json(&save::write_game(&game.round)), json(latest));
    }
    let reviewed = include_str!("../../fixtures/kept-v4-reviewed.json");
    assert_eq!(json(&save::write_game(&save::read_game(reviewed).unwrap().round)), json(reviewed));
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
