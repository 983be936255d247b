use awale::play::{Action, Effect, StorageFault};

use crate::{LAST_PLY, Page, pit};

#[test]
fn an_update_is_offered_between_games_only_and_announced_once() {
    let mut page = Page::at(LAST_PLY);
    page.act(Action::UpdateReady);
    page.act(Action::Press(pit('F')));
    assert!(!page.app.offers_update());
    page.watch();
    assert!(page.app.offers_update());
    assert_eq!(page.last_announced(), "A new version of the game is ready.");

    page.act(Action::NewGame);
    page.play("a");
    assert!(page.app.offers_update());
    page.play("A");
    assert!(!page.app.offers_update());
    assert_eq!(page.announced.iter().filter(|it| it.contains("version")).count(), 1);
}

#[test]
fn an_update_can_be_taken_in_mid_game() {
    let mut page = Page::at("moves=Ff");
    page.act(Action::Update);
    page.act(Action::UpdateReady);
    page.act(Action::Update);
    assert_eq!(page.asked, [Effect::Update]);
}

#[test]
fn no_update_reloads_a_game_that_is_not_saved() {
    let mut page = Page::at("moves=Ff");
    page.act(Action::UpdateReady);
    assert!(page.app.can_update());
    page.act(Action::Stored(Err(StorageFault::CannotSave)));
    page.act(Action::Update);
    // Nor once it is set aside, in memory alone.
    page.act(Action::NewGame);
    page.act(Action::Update);
    assert!(!page.app.offers_update());
    assert_eq!(page.asked, []);
}
