use awale::play::{Action, Effect, Notice, StorageFault};

use crate::{LAST_PLY, Page, pit};

#[test]
fn an_update_is_offered_between_games_only() {
    let mut page = Page::at(LAST_PLY);
    page.act(Action::UpdateReady);
    page.act(Action::Press(pit('F')));
    assert_eq!(page.app.notices(), []);
    page.watch();
    assert_eq!(page.app.notices(), [Notice::Update]);
    assert_eq!(page.last_announced(), "A new version of the game is ready.");

    page.act(Action::NewGame);
    page.play("a");
    assert_eq!(page.app.notices(), [Notice::Update]);
    page.play("A");
    assert_eq!(page.app.notices(), []);
}

#[test]
fn an_update_that_is_put_off_stays_quiet_and_can_still_be_taken() {
    let mut page = Page::first_visit();
    for action in [Action::UpdateReady, Action::DismissNotice(0), Action::UpdateReady] {
        page.act(action);
    }
    assert_eq!(page.app.notices(), []);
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
    assert!(!page.app.notices().contains(&Notice::Update));
    assert_eq!(page.asked, []);
}
