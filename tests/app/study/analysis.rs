use awale::engine::Level;
use awale::model::analysis::{Action, Edit, EngineStatus, Purpose, Step};
use awale::model::board::Action::Press;
use awale::model::game::Seating;
use awale::model::{self, GameSource, Route};
use awale::protocol::Answer;
use awale::rules::{Side, letters};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::harness::{CLUB, FRAME, Page, pit};
use crate::random::{random_games, rng};

#[test]
fn steps_go_through_the_game_and_say_where_they_are() {
    let mut page = Page::analysing("moves=FfBe", Purpose::Explore);
    for (step, moves) in
        [(Step::Back, "FfB"), (Step::First, ""), (Step::Forward, "F"), (Step::Last, "FfBe")]
    {
        page.act(Action::Step(step));
        assert_eq!(page.analysed_moves(), moves);
    }
    assert!(
        page.announced[0].starts_with("Move 3 of 4. You play pit 2: 5 seeds"),
        "{:?}",
        page.announced
    );
    page.act(Action::Step(Step::Forward));
    assert_eq!(page.last_announced(), "No more moves this way.");
}

#[test]
fn other_moves_are_tried_for_both_sides_and_the_game_is_left_as_it_was() {
    let mut page = Page::analysing("moves=FfBe", Purpose::Explore);
    page.act(Action::Step(Step::Back));
    page.press("aC");
    assert_eq!(page.analysed_moves(), "FfBaC");
    page.act(Action::Step(Step::LeaveVariation));
    page.act(Action::Step(Step::Last));
    assert_eq!(page.analysed_moves(), "FfBe");
    page.press("Aa");
    page.act(Action::Step(Step::LeaveVariation));
    assert_eq!([page.analysed_moves(), page.moves()], ["FfBe"; 2]);
}

#[test]
fn values_are_those_of_the_position_on_the_board_and_stop_when_hidden() {
    let mut page =
        Page::analysing("rules=kalah&position=0-0-3-0-2-1-1-0-4-0-2-1-18-16-S", Purpose::Explore);
    let stale = page.question().unwrap().id;
    page.answer();
    assert_eq!(
        (page.analysis().best_move(), page.analysis().engine_status()),
        (Some(pit('F')), EngineStatus::Done)
    );
    page.act(Action::ReadBestMove);
    assert!(
        page.last_announced().starts_with("Best move: pit 6, +2, proven margin. You"),
        "{:?}",
        page.announced
    );

    let analysis = page.analysis().values().unwrap().clone();
    page.press("E");
    page.act(model::Action::EngineAnswered(stale, Answer::Analysis { analysis, is_final: true }));
    assert_eq!(page.analysis().values(), None);
    for away in
        [model::Action::from(Action::ShowValues(false)), Route::Games.into(), Route::Play.into()]
    {
        assert!(page.question().is_some());
        page.act(away);
        assert_eq!(page.question(), None);
        page.act(Route::Analysis(GameSource::Current));
        page.act(Action::ShowValues(true));
    }
}

#[test]
fn a_failed_computer_is_reported_and_asked_again_on_request() {
    let mut page = Page::analysing("moves=F", Purpose::Explore);
    page.take_question();
    page.act(model::Action::EngineFailed);
    assert_eq!((page.analysis().engine_status(), page.question()), (EngineStatus::Failed, None));
    page.act(Action::RetryEngine);
    page.answer();
    assert!(page.analysis().best_move().is_some());
}

#[test]
fn playing_on_sets_the_game_aside() {
    let mut page = Page::analysing("moves=FfBe&opponent=4", Purpose::Explore);
    page.act(Action::Step(Step::Back));
    page.act(Action::PlayFromHere);
    let (round, aside) = (page.round(), &page.profile().set_aside()[0]);
    assert_eq!(round.seating(), Seating::Computer { level: Level::Four, person: Side::South });
    assert_eq!([round, aside].map(|it| letters(it.game().moves())), ["FfB", "FfBe"]);
    assert_eq!(page.route(), Route::Play);
}

#[test]
fn any_shared_game_or_position_opens_as_it_was() {
    for game in random_games(3) {
        let (rules, moves) = (game.position().rule_set().code(), letters(game.moves()));
        let link = format!("rules={rules}&position={}&moves={moves}", game.start());
        let mut page = Page::analysing(&link, Purpose::Explore);
        for _ in 0..5 {
            page.act(Action::Step(Step::Back));
        }
        page.act(Action::ShareGame);
        assert_eq!(*Page::at(&page.last_shared()).round().game(), game);
        page.act(Action::SharePosition);
        assert_eq!(
            Page::at(&page.last_shared()).round().position(),
            page.analysis().cursor().position()
        );
    }
    let mut page = Page::analysing("moves=fF", Purpose::Explore);
    page.act(Action::ShareGame);
    assert_eq!(page.last_shared(), "rules=oware&moves=fF");
}

#[test]
fn after_any_actions_the_board_shows_the_position_that_is_analysed() {
    let mut rng = rng(8);
    let mut page = Page::analysing("moves=FfBeBcDaAbCc", Purpose::Explore);
    for _ in 0..4000 {
        let legal =
            page.analysis().cursor().position().legal_moves().choose(&mut rng).unwrap_or(pit('A'));
        let steps = [Step::First, Step::Back, Step::Forward, Step::Last, Step::LeaveVariation];
        match rng.random_range(0..100) {
            0 => page.act(Action::StartReview),
            1 => page.import(CLUB),
            2 => page.act(Action::Flip),
            3 => page.act(Action::Keep),
            4..7 => {
                page.act(Action::Demonstrate(rng.random_range(0..4)));
                page.act(Action::EndPause);
                page.act(Action::Try(legal));
            }
            7 => page.act(Action::PromoteVariation),
            8 => page.act(Action::DeleteVariation),
            9 => page.act(Action::Edit(Edit::Comment("Why not?".into()))),
            10..20 if page.question().is_some() => page.answer(),
            20..30 => page.act(Action::Try(legal)),
            30..50 => page.on_board(Press(legal)),
            50..70 => _ = page.fire(FRAME),
            _ => page.act(Action::Step(steps.into_iter().choose(&mut rng).unwrap())),
        }
        page.analysed_moves();
        let weighed = page.analysis().values().map(|it| it.moves.iter().map(|it| it.pit));
        assert!(
            weighed.is_none_or(|pits| pits.eq(page.analysis().cursor().position().legal_moves()))
        );
    }
}
