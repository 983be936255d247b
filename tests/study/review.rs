use awale::play::Errand;
use awale::rules::Side;
use awale::study::{Action, Step};

use crate::{Desk, pit};

/// F draws, E loses by 4 and C by 12, as `awale solve --all` says.
const THROWN: &str = "rules=kalah&position=0-0-3-0-2-1-1-0-4-0-2-1-17-17-S&moves=C";

fn reviewed(link: &str) -> Desk {
    let mut desk = Desk::opened(link, Errand::Review);
    while !desk.study.review().unwrap().is_done() {
        desk.answer();
    }
    desk
}

#[test]
fn a_mistake_comes_with_the_better_move_and_shows_in_the_graph() {
    let mut desk = reviewed(THROWN);
    assert_eq!(desk.announced, ["Reviewing.", "Review finished: 1 mistake."]);
    let review = desk.study.review().unwrap();
    assert_eq!(review.advantage(), [0, -120]);
    let phases: Vec<_> = review.phases().iter().map(|it| (it.first, it.leader, it.peak)).collect();
    assert_eq!(phases, [(1, Some(Side::North), 120)]);
    desk.act(Action::SeeMistake(0));
    assert_eq!(
        desk.announced[2..],
        ["Move 1, South’s blunder: pit 3 turns a draw into a loss.", "Better: pit 6."]
    );
    assert_eq!((desk.on_board().as_str(), desk.study.best_move()), ("", Some(pit('F'))));
}

#[test]
fn good_moves_and_those_of_a_lost_game_are_no_mistakes() {
    let drawn = THROWN.replace("moves=C", "moves=F");
    let lost = THROWN.replace("17-17", "7-27");
    for link in [drawn, lost] {
        assert_eq!(reviewed(&link).last_announced(), "Review finished: no mistake found.");
    }
}

#[test]
fn trying_again_hides_the_answer_and_judges_each_move() {
    let mut desk = reviewed(THROWN);
    desk.act(Action::Retry(0));
    assert_eq!(desk.last_announced(), "At move 1, South played pit 3. Find a better move.");
    for (letter, verdict) in [
        ("E", "There is better: pit 5 costs about 4 seeds."),
        ("C", "There is better: pit 3 costs about 12 seeds."),
        ("F", "Well done! Pit 6 is a good move."),
    ] {
        desk.act(Action::Retry(0));
        assert_eq!((desk.study.analysis(), &desk.question), (None, &None));
        desk.press(letter);
        assert!(desk.announced.iter().any(|it| it == verdict), "{:?}", desk.announced);
    }
    desk.act(Action::Retry(0));
    desk.act(Action::ShowSolution);
    assert_eq!(
        (desk.on_board().as_str(), desk.last_announced()),
        ("F", "The computer prefers pit 6.")
    );
}

#[test]
fn a_review_shows_its_progress_goes_on_while_the_board_moves_and_can_be_cancelled() {
    let mut desk = Desk::opened("moves=FfBeBc", Errand::Review);
    desk.answer();
    desk.act(Action::Step(Step::Back));
    desk.answer();
    assert_eq!(desk.study.review().unwrap().progress(), [2, 6]);
    desk.act(Action::CancelReview);
    assert_eq!((desk.study.review(), desk.last_announced()), (None, "Review cancelled."));
    assert_eq!(desk.question.unwrap().game().unwrap().moves().len(), 5);
}
