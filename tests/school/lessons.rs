use std::collections::BTreeSet;

use awale::rules::{Event, Game, IllegalMove, Outcome, Pit, Place, Position, RuleSet, Rules, Side};
use awale::school::{Exercise, Feedback, Lesson, Task, WrongMove, lessons};

use crate::answer;

fn all() -> impl Iterator<Item = &'static Lesson> {
    Rules::ALL.into_iter().flat_map(lessons).chain(lessons(RuleSet::Avalanche))
}

fn lesson(id: &str) -> &'static Lesson {
    all().find(|lesson| lesson.id == id).unwrap()
}

fn outcome(lesson: &'static Lesson, pit: Pit) -> (String, Feedback) {
    answer(&mut Exercise::new(Task::Lesson(lesson)), pit)
}

fn events(position: &Position, pit: Pit) -> Vec<Event> {
    let mut events = Vec::new();
    position.play_with_events(pit, |event| events.push(event)).unwrap();
    events
}

fn taken(events: &[Event]) -> Vec<Pit> {
    let pit =
        |event: &Event| if let Event::Capture { pit, .. } = event { Some(*pit) } else { None };
    events.iter().filter_map(pit).collect()
}

/// In this turn, extra turns included.
fn can_capture(position: &Position) -> bool {
    position.successors().any(|(pit, next)| {
        !taken(&events(position, pit)).is_empty()
            || next.turn() == position.turn() && can_capture(&next)
    })
}

#[test]
fn each_game_has_six_to_nine_with_ids_of_their_own() {
    for rules in Rules::ALL {
        assert!((6..=9).contains(&lessons(rules).len()));
        assert!(lessons(rules).iter().all(|it| it.start().variant() == rules.into()));
    }
    let avalanche = lessons(RuleSet::Avalanche).iter().map(|it| it.start().variant());
    assert_eq!(Vec::from_iter(avalanche), [RuleSet::Avalanche.into(); 3]);
    assert_eq!(all().map(|it| it.id).collect::<BTreeSet<_>>().len(), all().count());
}

#[test]
fn each_has_one_right_move_and_a_way_to_go_wrong() {
    for lesson in all() {
        let start = Position::from(lesson.start());
        let right = start.legal_moves().filter(|&pit| outcome(lesson, pit).1 == Feedback::Solved);
        assert_eq!(right.collect::<Vec<_>>(), [lesson.answer().unwrap()], "{}", lesson.id);
        let choices = Side::South.pits().filter(|&pit| start.board().seeds(pit) > 0);
        assert!(choices.count() >= 2, "{}", lesson.id);
    }
}

#[test]
fn the_right_move_shows_the_rule_that_is_taught() {
    for lesson in all() {
        let (start, key) = (Position::from(lesson.start()), lesson.answer().unwrap());
        let (ply, after) = (events(&start, key), start.play(key).unwrap());
        let (taken, seeds) = (taken(&ply), start.board().seeds(key));
        let drops_in = |place| ply.iter().filter(|it| **it == Event::Drop(place)).count();
        let others = || start.legal_moves().filter(|&pit| pit != key);
        let again = |position: &Position, pit| events(position, pit).contains(&Event::ExtraTurn);
        let sides: Vec<_> = taken.iter().map(|pit| pit.side()).collect();
        let laps = ply.iter().filter(|it| matches!(it, Event::Lift { .. })).count();
        let holds = match lesson.id {
            "avalanche/relay" => laps == 2 && after.turn() == Side::North,
            "avalanche/extra-turn" => laps == 2 && again(&start, key),
            "avalanche/harvest" => laps > 1 && drops_in(Place::Store(Side::South)) == 2,
            "oware/sowing" => lesson.start().is_opening() && after.board().seeds(key) == 0,
            "kalah/sowing" => drops_in(Place::Store(Side::South)) == 1,
            "mangala/sowing" => after.board().seeds(key) == 1,
            "mangala/lone-stone" => seeds == 1 && after.board().seeds(key) == 0,
            "oware/capture" | "mangala/even" => sides == [Side::North],
            "oware/chain" => sides == [Side::North; 3],
            "kalah/capture" | "mangala/facing" => sides == [Side::North, Side::South],
            "kalah/extra-turn" | "mangala/extra-turn" => again(&start, key),
            "kalah/two-turns" => {
                others().any(|pit| again(&start, pit))
                    && after.legal_moves().any(|pit| again(&after, pit))
            }
            "oware/lap" => seeds >= 12 && drops_in(Place::Pit(key)) == 0 && !taken.is_empty(),
            "kalah/lap" => seeds == 13 && taken.contains(&key),
            "mangala/lap" => seeds > 8 && sides == [Side::North, Side::South],
            "oware/feeding" => {
                start.must_feed()
                    && Side::South.pits().any(|pit| start.check(pit) == Err(IllegalMove::MustFeed))
            }
            "oware/grand-slam" => {
                !taken.is_empty()
                    && others().any(|pit| events(&start, pit).contains(&Event::GrandSlam))
            }
            // The text gives the score.
            "oware/ending" => {
                start.board().score(Side::South) == 22 && after.board().score(Side::South) == 25
            }
            "kalah/ending" | "mangala/ending" => {
                let mut game = Game::new(lesson.start());
                Task::Lesson(lesson).solution().iter().for_each(|&pit| game.play(pit).unwrap());
                // The sweep is what wins it.
                let is_behind =
                    start.board().score(Side::South) + 4 < start.board().score(Side::North);
                is_behind && game.position().outcome() == Some(Outcome::Win(Side::South))
            }
            "oware/guard" | "kalah/guard" | "mangala/guard" => {
                let is_exposed = |pit| {
                    start.play(pit).is_ok_and(|it| it.turn() == Side::North && can_capture(&it))
                };
                after.turn() == Side::North && !can_capture(&after) && others().all(is_exposed)
            }
            id => panic!("nothing checks {id}"),
        };
        assert!(holds, "{}", lesson.id);
    }
}

#[test]
fn an_example_is_the_solution_unless_that_avoids_the_rule() {
    for lesson in all() {
        let example = lesson.example();
        if lesson.id == "oware/grand-slam" {
            let ply = events(&lesson.start().into(), example.moves()[0]);
            assert!(ply.contains(&Event::GrandSlam) && example.moves().len() == 1);
        } else {
            assert_eq!(example.moves(), Task::Lesson(lesson).solution(), "{}", lesson.id);
        }
    }
}

#[test]
fn a_wrong_move_is_explained_by_what_it_did() {
    for (id, letter, follow_up, miss) in [
        ("oware/sowing", 'D', "", WrongMove::NotMarked),
        ("mangala/lone-stone", 'B', "", WrongMove::OtherPit),
        ("mangala/even", 'A', "", WrongMove::NotAcross),
        ("oware/capture", 'A', "", WrongMove::OwnRow),
        ("oware/capture", 'E', "", WrongMove::NotTwoOrThree(6)),
        ("oware/chain", 'C', "", WrongMove::TooFew(2)),
        ("oware/grand-slam", 'F', "", WrongMove::GrandSlam),
        ("oware/ending", 'D', "", WrongMove::NotWon),
        ("oware/guard", 'F', "e", WrongMove::Exposed),
        ("kalah/extra-turn", 'E', "", WrongMove::NotInStore),
        ("kalah/capture", 'B', "", WrongMove::NotEmpty),
        ("kalah/capture", 'D', "", WrongMove::NothingFacing),
        ("kalah/capture", 'F', "", WrongMove::OtherRow),
        ("kalah/two-turns", 'E', "", WrongMove::OneTurn),
        ("avalanche/relay", 'B', "", WrongMove::NoRelay),
        ("avalanche/harvest", 'F', "", WrongMove::StoredTooFew(1)),
        ("mangala/even", 'D', "", WrongMove::Odd(5)),
        ("mangala/ending", 'E', "", WrongMove::NotWon),
    ] {
        let found = outcome(lesson(id), Pit::from_letter(letter).unwrap());
        assert_eq!(found, (follow_up.into(), Feedback::Missed(miss)), "{id} {letter}");
    }
}
