use awale::engine::Level;
use awale::play::{self, Errand, Seating};
use awale::protocol::{Answer, Reply};
use awale::rules::{Side, letters};
use awale::study::{Action, Screen, Step, Thinking};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::random::{random_games, rng};
use crate::{CLUB, Desk, pit};

#[test]
fn steps_go_through_the_game_and_say_where_they_are() {
    let mut desk = Desk::opened("moves=FfBe", Errand::Analyse);
    for (step, moves) in
        [(Step::Back, "FfB"), (Step::First, ""), (Step::Forward, "F"), (Step::Last, "FfBe")]
    {
        desk.act(Action::Step(step));
        assert_eq!(desk.on_board(), moves);
    }
    assert_eq!(desk.announced[0], "Move 3 of 4.");
    assert!(desk.announced[1].starts_with("South plays pit 2: 5 seeds"), "{:?}", desk.announced);
    desk.act(Action::Step(Step::Forward));
    assert_eq!(desk.last_announced(), "There is no going further.");
}

#[test]
fn other_moves_are_tried_for_both_sides_and_the_game_is_left_as_it_was() {
    let mut desk = Desk::opened("moves=FfBe", Errand::Analyse);
    let profile = desk.game.profile().clone();
    desk.act(Action::Board(play::Action::Undo));
    desk.press("aC");
    assert_eq!(desk.on_board(), "FfBaC");
    desk.act(Action::Step(Step::Return));
    desk.act(Action::Step(Step::Last));
    assert_eq!(desk.on_board(), "FfBe");
    desk.press("Aa");
    desk.act(Action::Step(Step::Return));
    assert_eq!((desk.on_board().as_str(), desk.game.profile()), ("FfBe", &profile));
}

#[test]
fn values_are_those_of_the_position_on_the_board_and_stop_when_hidden() {
    let mut desk =
        Desk::opened("rules=kalah&position=0-0-3-0-2-1-1-0-4-0-2-1-18-16-S", Errand::Analyse);
    let stale = desk.question.clone().unwrap().id;
    desk.answer();
    assert_eq!((desk.study.best_move(), desk.study.thinking()), (Some(pit('F')), Thinking::Done));
    desk.act(Action::Board(play::Action::Hint));
    assert!(
        desk.last_announced().starts_with("Best move: pit 6, +2, proven margin. South"),
        "{:?}",
        desk.announced
    );

    let analysis = desk.study.analysis().unwrap().clone();
    desk.press("E");
    desk.act(Action::Hear(Some(Reply::Answer {
        id: stale,
        answer: Answer::Analysis { analysis, is_final: true },
    })));
    assert_eq!(desk.study.analysis(), None);
    for away in [Action::ShowValues(false), Action::Show(Screen::Games), Action::Close] {
        assert!(desk.question.is_some());
        desk.act(away);
        assert_eq!(desk.question, None);
        desk.act(Action::ShowValues(true));
        desk.act(Action::Show(Screen::Analysis));
    }
}

#[test]
fn a_failed_computer_is_reported_and_asked_again_on_request() {
    let mut desk = Desk::opened("moves=F", Errand::Analyse);
    desk.question = None;
    desk.act(Action::Hear(None));
    assert_eq!((desk.study.thinking(), &desk.question), (Thinking::Failed, &None));
    desk.act(Action::ThinkAgain);
    desk.answer();
    assert!(desk.study.best_move().is_some());
}

#[test]
fn playing_on_gives_the_person_the_move_and_sets_the_game_aside() {
    let mut desk = Desk::opened("moves=FfBe&opponent=4", Errand::Analyse);
    desk.act(Action::Step(Step::Back));
    desk.act(Action::PlayOn);
    let (round, aside) = (desk.game.round(), &desk.game.profile().set_aside()[0]);
    assert_eq!(round.seating(), Seating::Computer { level: Level::Four, person: Side::North });
    assert_eq!([round, aside].map(|it| letters(it.game().moves())), ["FfB", "FfBe"]);
    assert_eq!(desk.study.screen(), None);
}

#[test]
fn any_shared_game_or_position_opens_as_it_was() {
    for game in random_games(3) {
        let (rules, moves) = (game.position().rules().code(), letters(game.moves()));
        let link = format!("rules={rules}&position={}&moves={moves}", game.start());
        let mut desk = Desk::opened(&link, Errand::Share);
        for _ in 0..5 {
            desk.act(Action::Step(Step::Back));
        }
        desk.act(Action::ShareGame);
        assert_eq!(*Desk::at(&desk.sent).game.round().game(), game);
        desk.act(Action::SharePosition);
        assert_eq!(Desk::at(&desk.sent).game.round().position(), desk.study.position());
    }
    let mut desk = Desk::opened("moves=fF", Errand::Share);
    desk.act(Action::ShareGame);
    assert_eq!(desk.sent, "rules=oware&moves=fF");
}

#[test]
fn after_any_actions_the_board_shows_the_position_that_is_analysed() {
    let mut rng = rng(8);
    let mut desk = Desk::opened("moves=FfBeBcDaAbCc", Errand::Analyse);
    for _ in 0..4000 {
        let legal = desk.study.position().legal_moves().choose(&mut rng).unwrap_or(pit('A'));
        let mistakes = desk.study.review().into_iter().flat_map(|it| it.mistakes());
        let ply = mistakes.choose(&mut rng).map_or(0, |it| it.ply);
        let steps = [Step::First, Step::Back, Step::Forward, Step::Last, Step::Return];
        match rng.random_range(0..100) {
            0 => desk.act(Action::StartReview),
            1 => desk.act(Action::ImportText(CLUB.into())),
            2 => desk.act(Action::Flip),
            3 => desk.act(Action::Keep),
            4..8 => desk.act(Action::Retry(ply)),
            8..10 => desk.act(Action::ShowSolution),
            10..20 if desk.question.is_some() => desk.answer(),
            20..30 => desk.act(Action::Try(legal)),
            30..50 => desk.act(Action::Board(play::Action::Press(legal))),
            50..70 => desk.act(Action::Board(play::Action::Wake(play::Timer::Frame))),
            _ => desk.act(Action::Step(steps.into_iter().choose(&mut rng).unwrap())),
        }
        desk.on_board();
        let weighed = desk.study.analysis().map(|it| it.moves.iter().map(|it| it.pit));
        assert!(weighed.is_none_or(|pits| pits.eq(desk.study.position().legal_moves())));
    }
}
