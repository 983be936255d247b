use awale::engine::Level;
use awale::model::board::Action::Press;
use awale::model::game::Opponent;
use awale::model::play::Action;
use awale::model::{self, Notice};
use awale::protocol::{Answer, Topic};
use awale::rules::Rules;

use crate::harness::{FRAME, Page, pit};

#[test]
fn the_question_holds_the_position_with_its_counter_and_the_level() {
    let mut page = Page::at("position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-37&opponent=5");
    page.play("A");
    let question = page.question().unwrap();
    let position = *question.game().unwrap().position();
    assert_eq!(position, *page.round().position());
    assert_eq!((position.plies_left(), question.topic), (Some(62), Topic::Move(Level::Five)));
}

#[test]
fn a_stale_move_never_gets_through() {
    let interruptions = [
        vec![Action::Undo.into()],
        vec![Action::Undo.into(), Action::Redo.into()],
        vec![Action::Rematch.into()],
        vec![Page::first_visit().new_game_of(Rules::Kalah).into()],
        vec![Action::ChangeOpponent(Opponent::Friend).into()],
        vec![Action::ChangeOpponent(Opponent::Computer(Level::Six)).into()],
        vec![model::Action::AddressChanged("moves=B&opponent=friend".into())],
        vec![Action::Rematch.into(), Action::Undo.into()],
    ];
    // The reply may arrive after the interruption, or be waiting for a sowing to end.
    for arrives_first in [false, true] {
        for actions in &interruptions {
            let mut page = Page::first_visit();
            page.on_board(Press(pit('A')));
            let reply = model::Action::EngineAnswered(
                page.take_question().unwrap().id,
                Answer::Move(pit('f')),
            );
            if arrives_first {
                page.act(reply.clone());
            }
            actions.iter().for_each(|action| page.act(action.clone()));
            page.act(reply);
            page.fire(FRAME);
            assert!(!page.moves().contains('f'), "{actions:?}");
        }
    }
}

#[test]
fn undo_stops_the_thinking() {
    let mut page = Page::first_visit();
    page.play("A");
    assert!(page.question().is_some());
    page.act(Action::Undo);
    assert_eq!(page.question(), None);
}

#[test]
fn it_moves_again_after_an_extra_turn() {
    let mut page = Page::at("rules=kalah");
    page.play("Ac");
    assert!(page.question().is_some());
    page.play("f");
    assert_eq!((page.moves().as_str(), page.question()), ("Acf", None));
}

#[test]
fn a_failure_is_told_and_retry_asks_again() {
    let mut page = Page::first_visit();
    page.play("A");
    page.take_question();
    page.act(model::Action::EngineFailed);
    assert_eq!(page.app().notices(), [Notice::ComputerFailed]);
    assert_eq!(page.question(), None);

    page.act(model::Action::CloseNotice(Notice::ComputerFailed));
    assert_eq!(page.app().notices(), []);
    page.play("a");
    assert_eq!(page.moves(), "Aa");
}

#[test]
fn an_illegal_reply_is_a_failure() {
    let mut page = Page::first_visit();
    page.play("AB");
    assert_eq!(page.moves(), "A");
    assert_eq!(page.app().notices(), [Notice::ComputerFailed]);
}

#[test]
fn it_resumes_after_a_reload() {
    let mut page = Page::first_visit();
    page.play("A");
    assert!(page.reloaded().question().is_some());
}
