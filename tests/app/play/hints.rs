use awale::model;
use awale::model::game::{Hint, HintReason};
use awale::model::play::Action;
use awale::model::store::save;
use awale::protocol::{Answer, Topic};
use awale::rules::{Event, Game, Outcome, Pit, Position, Rules, Setup};

use crate::harness::{LAST_PLY, Page, pit};
use crate::random::random_games;

fn hint(page: &mut Page, letter: char, wins: bool) {
    page.act(Action::Hint);
    let question = page.take_question().unwrap();
    assert_eq!(question.topic, Topic::Hint);
    page.act(model::Action::EngineAnswered(
        question.id,
        Answer::Hint { pit: pit(letter), is_proven_win: wins },
    ));
}

#[test]
fn a_hint_marks_its_move_and_says_why() {
    for (link, letter, wins, sentence) in [
        ("position=9-0-0-0-0-4-1-3-2-1-2-6-10-10-S", 'F', false, "Play pit 6: it takes 5 seeds."),
        (
            "position=9-0-0-0-0-4-1-3-2-1-2-6-10-10-S",
            'F',
            true,
            "Play pit 6: it wins, whatever the reply.",
        ),
        (LAST_PLY, 'F', true, "Play pit 6: it wins the game."),
        ("rules=kalah", 'C', false, "Play pit 3: you get to play again."),
        (
            "position=0-0-0-0-0-4-4-4-4-4-4-4-10-10-S",
            'F',
            false,
            "Play pit 6: it is the only move.",
        ),
        (
            "position=1-2-0-0-0-9-0-0-0-0-6-2-14-14-S",
            'A',
            false,
            "Play pit 1: it protects your pit 2.",
        ),
        (
            "position=2-0-0-0-0-9-0-0-0-0-8-1-14-14-S",
            'A',
            false,
            "Play pit 1: it gets that pit out of danger.",
        ),
        ("rules=oware", 'A', false, "Play pit 1: it looks best in the long run."),
    ] {
        let mut page = Page::at(link);
        hint(&mut page, letter, wins);
        assert_eq!(
            (page.app().play().hinted(), page.last_announced()),
            (Some(pit(letter)), sentence)
        );
        assert!(page.status_line().ends_with(sentence));
    }
}

#[test]
fn a_win_after_a_hint_is_helped() {
    let mut page = Page::at(LAST_PLY);
    hint(&mut page, 'F', true);
    page.play("F");
    assert_eq!(
        (page.app().play().hinted(), page.tally().rows().next().unwrap().helped_wins),
        (None, 1)
    );
}

#[test]
fn a_hint_that_comes_after_the_move_is_dropped_and_helps_nothing() {
    let mut page = Page::at("opponent=friend");
    page.act(Action::Hint);
    let id = page.take_question().unwrap().id;
    page.play("A");
    page.act(model::Action::EngineAnswered(
        id,
        Answer::Hint { pit: pit('b'), is_proven_win: false },
    ));
    assert_eq!(page.app().play().hinted(), None);
    assert!(save::write(page.profile()).contains(r#""helped":false"#));
}

#[test]
fn no_hint_is_sought_in_the_computers_turn_and_a_failed_one_can_be_asked_again() {
    let mut page = Page::first_visit();
    page.play("A");
    let question = page.question();
    page.act(Action::Hint);
    assert_eq!(page.question(), question);
    page.play("a");
    page.act(Action::Hint);
    page.act(model::Action::EngineFailed);
    assert_eq!(page.last_announced(), "No hint: the computer did not answer. Ask again.");
    assert_eq!(page.app().notices(), []);
    hint(&mut page, 'B', false);
    assert_eq!(page.app().play().hinted(), Some(pit('B')));
}

#[test]
fn a_press_that_is_refused_during_the_wait_does_not_hide_the_hint() {
    let mut page = Page::at(LAST_PLY);
    page.act(Action::Hint);
    page.on_board(model::board::Action::Press(pit('B')));
    assert!(page.status_line().contains("Empty pit."));
    let id = page.take_question().unwrap().id;
    page.act(model::Action::EngineAnswered(
        id,
        Answer::Hint { pit: pit('F'), is_proven_win: true },
    ));
    assert!(page.status_line().contains("Play pit 6"), "{}", page.status_line());
}

/// Each capture that the side to move can make before its turn ends.
fn captures(position: &Position) -> Vec<(Pit, u8)> {
    let mut found = Vec::new();
    for pit in position.legal_moves() {
        let note = |event| {
            if let Event::Capture { pit, seeds, .. } = event {
                found.push((pit, seeds));
            }
        };
        let next = position.play_with_events(pit, note).unwrap();
        if next.turn() == position.turn() {
            found.extend(captures(&next));
        }
    }
    found
}

fn always_leaves_a_capture(position: &Position) -> bool {
    position.successors().all(|(_, next)| match next.turn() == position.turn() {
        true => next.ending().is_none() && always_leaves_a_capture(&next),
        false => !captures(&next).is_empty(),
    })
}

#[test]
fn every_reason_is_true_of_its_position() {
    let mut seen = Vec::new();
    let earlier = |game: &Game| {
        let mut game = game.clone();
        game.undo().map(|_| game)
    };
    for game in random_games(4).flat_map(|game| std::iter::successors(Some(game), earlier)) {
        let position = *game.position();
        let (mover, rules) = (position.turn(), position.rule_set());
        for (played, after) in Pit::all().filter_map(|pit| Some((pit, game.after(pit)?))) {
            let reason = Hint::new(&game, played, false).unwrap().reason;
            let takes = |position: &Position, pit| captures(position).iter().any(|it| it.0 == pit);
            let is_saved = |pit| {
                let text = position.to_string().replace(mover.code(), mover.other().code());
                takes(&Setup::parse(rules, &text).unwrap().into(), pit) && !takes(&after, pit)
            };
            let gain = after.board().score(mover) - position.board().score(mover);
            let is_true = match reason {
                HintReason::WinsNow => after.outcome() == Some(Outcome::Win(mover)),
                HintReason::OnlyMove => position.legal_moves().eq([played]),
                HintReason::WinsByForce => false,
                HintReason::Takes(seeds)
                    if rules.rules() == Rules::Oware && after.ending().is_none() =>
                {
                    seeds == gain
                }
                HintReason::Takes(seeds) => (1..=gain).contains(&seeds),
                HintReason::ExtraTurn => after.turn() == mover && after.ending().is_none(),
                HintReason::Saves(number) => {
                    is_saved(mover.pits().nth(usize::from(number) - 1).unwrap())
                }
                HintReason::Escapes => is_saved(played),
                HintReason::PreparesCapture => {
                    after.ending().is_none() && always_leaves_a_capture(&after)
                }
                HintReason::GivesNothing => {
                    let ends = after.successors().any(|(_, next)| next.ending().is_some());
                    after.turn() != mover && captures(&after).is_empty() && !ends
                }
                HintReason::LooksBest => true,
            };
            assert!(is_true, "{rules:?} {position} {played}: {reason:?}");
            if !seen.contains(&std::mem::discriminant(&reason)) {
                seen.push(std::mem::discriminant(&reason));
            }
        }
    }
    assert_eq!(seen.len(), 9);
}
