use awale::model::board::Action::Press;
use awale::model::device::UpdateOffer;
use awale::model::play::Action;
use awale::model::{Route, device};

use crate::harness::{BrowserRequest, LAST_PLY, Page, pit};

#[test]
fn an_update_is_offered_between_games_only_and_announced_once() {
    let mut page = Page::at(LAST_PLY);
    page.act(device::Action::UpdateReady);
    page.on_board(Press(pit('F')));
    assert_ne!(page.app().update_offer(), UpdateOffer::Prominent);
    page.watch();
    assert_eq!(page.app().update_offer(), UpdateOffer::Prominent);
    assert_eq!(page.last_announced(), "A new version is ready.");

    page.act(Action::Rematch);
    page.play("a");
    assert_eq!(page.app().update_offer(), UpdateOffer::Prominent);
    page.play("A");
    assert_ne!(page.app().update_offer(), UpdateOffer::Prominent);
    assert_eq!(page.announced.iter().filter(|it| it.contains("version")).count(), 1);
}

#[test]
fn an_update_can_be_taken_in_mid_game() {
    let mut page = Page::at("moves=Ff");
    page.act(device::Action::Update);
    page.act(device::Action::UpdateReady);
    page.act(device::Action::Update);
    assert_eq!(page.requests(), [BrowserRequest::ReloadAsNewVersion]);
}

#[test]
fn no_update_reloads_a_game_that_is_not_saved() {
    let mut page = Page::at("moves=Ff");
    page.act(device::Action::UpdateReady);
    assert_eq!(page.app().update_offer(), UpdateOffer::InOptions);
    page.storage().database.fill();
    page.cause_save();
    page.act(device::Action::Update);
    // The game is no safer once it is set aside, in memory alone.
    page.act(Action::Rematch);
    page.act(device::Action::Update);
    assert_ne!(page.app().update_offer(), UpdateOffer::Prominent);
    assert_eq!(page.requests(), []);
}

#[test]
fn an_update_is_not_announced_again_on_coming_back_to_the_game() {
    let mut page = Page::first_visit();
    page.act(device::Action::UpdateReady);
    page.act(Route::Games);
    page.back();
    assert_eq!(page.app().update_offer(), UpdateOffer::Prominent);
    assert_eq!(page.announced.iter().filter(|it| it.contains("version")).count(), 1);
}
