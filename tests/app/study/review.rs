use awale::model;
use awale::model::analysis::{Action, EngineStatus, Purpose, Step};
use awale::model::game::Player;

use crate::harness::{Page, pit};

/// F draws, E loses by 4 and C by 12, as `awale solve --all` says. The link seats the person at North.
const THROWN: &str = "rules=kalah&position=0-0-3-0-2-1-1-0-4-0-2-1-17-17-S&moves=C";

fn reviewed(link: &str) -> Page {
    let mut page = Page::analysing(link, Purpose::Review);
    while !page.analysis().review().unwrap().is_done() {
        page.answer();
    }
    page
}

#[test]
fn a_mistake_comes_with_the_better_move_and_shows_in_the_graph() {
    let mut page = reviewed(THROWN);
    assert_eq!(page.announced, ["Reviewing.", "1 mistake found."]);
    let review = page.analysis().review().unwrap();
    assert_eq!(review.advantage(), [0, -120]);
    let phases: Vec<_> = review.phases().iter().map(|it| (it.first, it.leader, it.peak)).collect();
    assert_eq!(phases, [(1, Some(Player::You), 120)]);
    page.act(Action::SeeMistake(0));
    assert_eq!(
        page.announced[2..],
        ["Move 1, the computer’s blunder: pit 3 turns a draw into a loss. Better: pit 6."]
    );
    assert_eq!((page.analysed_moves().as_str(), page.analysis().best_move()), ("", Some(pit('F'))));
}

#[test]
fn good_moves_and_those_of_a_lost_game_are_no_mistakes() {
    let drawn = THROWN.replace("moves=C", "moves=F");
    let lost = THROWN.replace("17-17", "7-27");
    for link in [drawn, lost] {
        assert_eq!(reviewed(&link).last_announced(), "No mistakes found!");
    }
}

#[test]
fn trying_again_hides_the_answer_and_judges_each_move() {
    let mut page = reviewed(THROWN);
    page.act(Action::RetryMistake(0));
    assert_eq!(page.last_announced(), "At move 1, the computer played pit 3. Find a better move.");
    for (letter, verdict) in [
        ("E", "Not quite: pit 5 costs about 4 seeds."),
        ("C", "Not quite: pit 3 costs about 12 seeds."),
        ("F", "Well done! Pit 6 is a good move."),
    ] {
        page.act(Action::RetryMistake(0));
        assert_eq!((page.analysis().values(), page.question()), (None, None));
        page.press(letter);
        assert!(page.announced.iter().any(|it| it == verdict), "{:?}", page.announced);
    }
    page.act(Action::RetryMistake(0));
    page.act(Action::ShowSolution);
    assert_eq!(
        (page.analysed_moves().as_str(), page.last_announced()),
        ("F", "The computer prefers pit 6.")
    );
}

#[test]
fn a_review_shows_its_progress_goes_on_while_the_board_moves_and_can_be_cancelled() {
    let mut page = Page::analysing("moves=FfBeBc", Purpose::Review);
    page.answer();
    page.act(Action::Step(Step::Back));
    page.answer();
    let review = page.analysis().review().unwrap();
    assert_eq!([review.plies_done(), review.plies()], [2, 6]);
    page.act(Action::CancelReview);
    assert_eq!((page.analysis().review(), page.last_announced()), (None, "Review cancelled."));
    assert_eq!(page.question().unwrap().game().unwrap().moves().len(), 5);
}

#[test]
fn a_review_that_the_worker_fails_says_why_and_a_retry_takes_it_up_where_it_was() {
    let mut page = Page::analysing("moves=FfBe", Purpose::Review);
    page.answer();
    page.take_question();
    page.act(model::Action::EngineFailed);
    page.act(Action::ReadBestMove);
    let cause = "The computer could not calculate: it did not load, or stopped answering.";
    assert_eq!(page.announced[1..], [cause; 2]);

    page.act(Action::Step(Step::Back));
    let status = page.analysis().engine_status();
    assert_eq!((status, page.question()), (EngineStatus::ReviewFailed, None));
    assert_eq!(page.text().depth(Player::You, None, status), "For you. Stopped.");

    page.act(Action::RetryEngine);
    (0..3).for_each(|_| page.answer());
    assert!(page.analysis().review().unwrap().is_done());
}
