//! Each lesson of strategy shows its idea by the rules, and the engine agrees with its move.

use std::cmp::Ordering;

use awale::engine::engine;
use awale::engine::solver::{Verdict, solver};
use awale::rules::{Ending, Game, Outcome, Pit, Place, Position, Preview, Rules, Side};
use awale::school::{Exercise, Feedback, Idea, LessonGoal, Task, WrongMove, strategy_lessons};

use crate::answer;

/// The lessons call a capture of this many seeds big.
const BIG: u8 = 6;

fn preview(position: &Position, pit: Pit) -> Preview {
    Preview::of(position, pit).unwrap()
}

/// Returns the largest capture that the side to move can make in this turn.
fn best_capture(position: &Position) -> u8 {
    let best = |(pit, next): (Pit, Position)| {
        let later = if next.turn() == position.turn() { best_capture(&next) } else { 0 };
        preview(position, pit).captured.max(later)
    };
    position.successors().map(best).max().unwrap_or(0)
}

/// Returns whether this holds after every way in which North can play its turn.
fn after_any_reply(position: &Position, holds: &dyn Fn(&Position) -> bool) -> bool {
    match position.turn() {
        _ if position.ending().is_some() => false,
        Side::South => holds(position),
        Side::North => position.successors().all(|(_, next)| after_any_reply(&next, holds)),
    }
}

/// Returns the position as it would be if the other side were to move.
fn passed(position: &Position) -> Position {
    let (text, turn) = (position.to_string(), position.turn());
    let text = text.replace(turn.code(), turn.other().code());
    *Game::from_notation(position.rule_set(), Some(&text), "").unwrap().position()
}

fn fullest_pit(position: &Position) -> Pit {
    Side::South.pits().max_by_key(|&pit| position.board().seeds(pit)).unwrap()
}

/// Returns whether a move does what the lesson asks, or `None` if only the solver can tell.
fn meets_aim(idea: Idea, start: &Position, pit: Pit) -> Option<bool> {
    let after = start.play(pit).unwrap();
    let has_extra_turn = |it: &Position| it.legal_moves().any(|pit| preview(it, pit).extra_turn);
    let takes_much =
        |it: &Position| Preview::of(it, fullest_pit(start)).is_some_and(|it| it.captured >= BIG);
    match idea {
        Idea::BigPit => {
            Some(after.board().seeds(fullest_pit(start)) > start.board().seeds(fullest_pit(start)))
        }
        Idea::DoubleThreat => Some(after_any_reply(&after, &|it| best_capture(it) > 0)),
        Idea::Combination => Some(after.turn() == Side::South && best_capture(&after) >= BIG),
        Idea::Spoiling => {
            Some(!has_extra_turn(&if after.turn() == Side::North { after } else { passed(&after) }))
        }
        Idea::SlowMoves | Idea::Starving | Idea::Race => None,
    }
    .filter(|&meets| idea != Idea::BigPit || !meets || after_any_reply(&after, &takes_much))
}

/// Returns whether the lesson's line shows what its words describe.
fn shows_idea(idea: Idea, game: &Game) -> bool {
    let (moves, positions) = (game.moves(), game.positions());
    let (start, key, end) = (&positions[0], moves[0], game.position());
    let last = preview(&positions[moves.len() - 1], moves[moves.len() - 1]);
    let is_won = end.outcome() == Some(Outcome::Win(Side::South));
    let is_quiet = start.legal_moves().all(|pit| preview(start, pit).captured == 0);
    let stays_home = |ply: usize| {
        matches!(preview(&positions[ply], moves[ply]).landing, Place::Pit(pit) if pit.side() == Side::South)
            && positions[ply].board().seeds(moves[ply]) < 6
    };
    match idea {
        Idea::BigPit => {
            let is_big = start.board().seeds(fullest_pit(start)) >= 12;
            is_quiet && is_big && moves.last() == Some(&fullest_pit(start)) && last.captured >= BIG
        }
        Idea::DoubleThreat => {
            let threats = passed(&positions[1]);
            let mut landings =
                Vec::from_iter(threats.legal_moves().map(|pit| preview(&threats, pit)));
            landings.retain(|it| it.captured > 0);
            landings.dedup_by_key(|it| it.landing);
            is_quiet
                && positions[1].turn() == Side::North
                && landings.len() > 1
                && last.captured > 0
        }
        Idea::Combination => is_quiet && moves.len() == 2 && last.captured >= BIG,
        Idea::Spoiling => {
            meets_aim(idea, start, key) == Some(true) && positions[1].turn() == Side::North
        }
        Idea::SlowMoves => {
            let mut own = (0..moves.len()).filter(|&ply| moves[ply].side() == Side::South);
            let has_run_out = matches!(
                end.ending(),
                Some(Ending::Starved(Side::North) | Ending::EmptyRow { owner: Side::North, .. })
            );
            is_won && has_run_out && own.clone().count() > 1 && own.all(stays_home)
        }
        Idea::Starving => is_won && end.ending() == Some(Ending::Starved(Side::North)),
        Idea::Race => {
            is_won
                && matches!(
                    end.ending(),
                    Some(Ending::EmptyRow { owner: Side::South, seeds: 4.., .. })
                )
        }
    }
}

/// Returns each legal move's value in tenths of a seed. It is proven, but on a full Oware board.
fn values(game: &Game) -> Vec<(Pit, i32)> {
    let position = game.position();
    let seeds: u8 = Side::BOTH.iter().map(|&side| position.board().row_total(side)).sum();
    if position.rules() == Rules::Oware && seeds > 10 {
        let mut engine = engine(Rules::Oware);
        engine.start_analysis(game);
        (0..150).take_while(|_| engine.analyse_slice()).count();
        return engine
            .analysis()
            .unwrap()
            .moves
            .iter()
            .map(|it| (it.pit, it.tenths.into()))
            .collect();
    }
    let mut solver = solver(position.rules(), 64 << 20);
    let mut value = |pit| match solver.value_of(game, pit, &mut |_| {}).unwrap() {
        Verdict::Margin(margin) => 10 * margin,
        Verdict::Outcome(outcome) => 100 * outcome as i32,
    };
    position.legal_moves().map(|pit| (pit, value(pit))).collect()
}

/// Only the first move meets the aim, and it is at least two seeds better than any other.
fn is_sound(idea: Idea, game: &Game) -> bool {
    let (start, key) = (Game::new(*game.start()), game.moves()[0]);
    let values = values(&start);
    let best = values.iter().find(|it| it.0 == key).unwrap().1;
    values.iter().all(|&(pit, value)| {
        let wins = value.cmp(&0) == Ordering::Greater;
        meets_aim(idea, start.position(), pit).unwrap_or(wins) == (pit == key)
            && (pit == key || value + 20 <= best)
    })
}

fn all() -> impl Iterator<Item = (Task, Idea, Game)> {
    Rules::ALL.into_iter().flat_map(strategy_lessons).map(|lesson| {
        let LessonGoal::Plan(idea, _) = lesson.goal else { panic!("{}", lesson.id) };
        (Task::Lesson(lesson), idea, lesson.example())
    })
}

#[test]
fn each_game_has_four_ideas_and_each_line_shows_its_own() {
    for rules in Rules::ALL {
        let mut ideas = Vec::from_iter(all().filter(|it| it.0.rules() == rules).map(|it| it.1));
        ideas.dedup();
        assert_eq!(ideas.len(), 4);
    }
    for (task, idea, game) in all() {
        assert!(shows_idea(idea, &game), "{}", task.id());
        assert_eq!(Task::lesson(&task.id()), Some(task));
    }
}

#[test]
fn the_move_that_meets_the_aim_is_the_only_one_and_clearly_the_best() {
    for (task, idea, game) in all() {
        assert!(is_sound(idea, &game), "{}", task.id());
        for pit in game.positions()[0].legal_moves() {
            let is_key = pit == game.moves()[0];
            let expected =
                if is_key { Feedback::Solved } else { Feedback::Missed(WrongMove::OffPlan(idea)) };
            assert_eq!(answer(&mut Exercise::new(task), pit).1, expected);
        }
    }
}
