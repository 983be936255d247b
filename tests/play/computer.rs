use awale::engine::Level;
use awale::play::{Action, Notice, Opponent};
use awale::protocol::Topic;
use awale::rules::Rules;

use crate::{NEXT_FRAME, Page, pit};

#[test]
fn the_question_holds_the_position_with_its_counter_and_the_level() {
    let mut page = Page::at("position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-37&opponent=5");
    page.play("A");
    let question = page.question.unwrap();
    let position = *question.game().unwrap().position();
    assert_eq!(position, *page.app.round().position());
    assert_eq!((position.plies_left(), question.topic), (Some(62), Topic::Move(Level::Five)));
}

#[test]
fn a_stale_move_never_gets_through() {
    let interruptions = [
        vec![Action::Undo],
        vec![Action::Undo, Action::Redo],
        vec![Action::NewGame],
        vec![Action::ChooseRules(Rules::Kalah)],
        vec![Action::ChooseOpponent(Opponent::Friend)],
        vec![Action::ChooseOpponent(Opponent::Computer(Level::Six))],
        vec![Action::OpenLink("moves=B&opponent=friend".into())],
        vec![Action::NewGame, Action::BringBack(0)],
    ];
    // The reply may arrive after the interruption, or be waiting for a sowing to end.
    for arrives_first in [false, true] {
        for actions in &interruptions {
            let mut page = Page::first_visit();
            page.act(Action::Press(pit('A')));
            let reply =
                Action::ComputerMoved { id: page.question.take().unwrap().id, pit: pit('f') };
            if arrives_first {
                page.act(reply.clone());
            }
            actions.iter().for_each(|action| page.act(action.clone()));
            page.act(reply);
            page.act(NEXT_FRAME);
            assert!(!page.moves().contains('f'), "{actions:?}");
        }
    }
}

#[test]
fn undo_stops_the_thinking() {
    let mut page = Page::first_visit();
    page.play("A");
    assert!(page.question.is_some());
    page.act(Action::Undo);
    assert_eq!(page.question, None);
}

#[test]
fn it_moves_again_after_an_extra_turn() {
    let mut page = Page::at("rules=kalah");
    page.play("Ac");
    assert!(page.question.is_some());
    page.play("f");
    assert_eq!((page.moves().as_str(), page.question), ("Acf", None));
}

#[test]
fn a_failure_is_told_and_retry_asks_again() {
    let mut page = Page::first_visit();
    page.play("A");
    page.question = None;
    page.act(Action::ComputerFailed);
    assert_eq!(page.app.notices(), [Notice::ComputerFailed]);
    assert_eq!(page.question, None);

    page.act(Action::Resume);
    assert_eq!(page.app.notices(), []);
    page.play("a");
    assert_eq!(page.moves(), "Aa");
}

#[test]
fn an_illegal_reply_is_a_failure() {
    let mut page = Page::first_visit();
    page.play("AB");
    assert_eq!(page.moves(), "A");
    assert_eq!(page.app.notices(), [Notice::ComputerFailed]);
}

#[test]
fn it_resumes_after_a_reload() {
    let mut page = Page::first_visit();
    page.play("A");
    assert!(Page::open(page.saved.unwrap()).question.is_some());
}
