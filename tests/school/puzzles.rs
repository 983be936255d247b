use std::cmp::Ordering;
use std::collections::BTreeSet;

use awale::engine::solver::{Verdict, solver};
use awale::model::game::Timestamp;
use awale::rules::{Game, Pit, Position, Rules, Side};
use awale::school::{
    Exercise, Feedback, Goal, GoalKind, Grade, Puzzle, Solver, Task, Theme, WrongMove,
    daily_puzzles, puzzles,
};

use crate::answer;

fn all() -> impl Iterator<Item = &'static Puzzle> {
    Rules::ALL.into_iter().flat_map(puzzles)
}

/// The goal as the manual states it, searched with none of the school's code.
fn reaches(puzzle: &Puzzle, position: &Position, turns_done: u8) -> bool {
    let lead = |it: &Position| {
        i32::from(it.board().score(Side::South)) - i32::from(it.board().score(Side::North))
    };
    let (score, is_ours) = (position.board().score(Side::South), position.turn() == Side::South);
    let is_late = turns_done == puzzle.goal.turns;
    let (is_reached, is_too_late) = match puzzle.goal.kind {
        GoalKind::Gain(seeds) => {
            (lead(position) - lead(&puzzle.start.into()) >= seeds.into(), is_late)
        }
        GoalKind::Win => (score >= 25, is_late && is_ours),
        GoalKind::Draw => (score >= 24, is_late && is_ours),
    };
    if is_reached || is_too_late || position.ending().is_some() {
        return is_reached;
    }
    let mut results = position.successors().map(|(_, next)| {
        reaches(puzzle, &next, turns_done + u8::from(is_ours && next.turn() == Side::North))
    });
    if is_ours { results.any(|it| it) } else { results.all(|it| it) }
}

fn still_reaches(puzzle: &Puzzle, game: &Game, pit: Pit) -> bool {
    let mut game = game.clone();
    game.play(pit).unwrap();
    let ends_turn =
        |pair: &&[Position]| (pair[0].turn(), pair[1].turn()) == (Side::South, Side::North);
    reaches(puzzle, game.position(), game.positions().windows(2).filter(ends_turn).count() as u8)
}

#[test]
fn each_game_has_a_hundred_or_more_from_one_move_captures_to_deep_endgames() {
    for rules in Rules::ALL {
        let all = puzzles(rules);
        assert!(all.len() >= 100 && all.is_sorted_by_key(Puzzle::grade));
        for grade in Grade::ALL {
            let of_grade = || all.iter().filter(|it| it.grade() == grade);
            let gains = of_grade().filter(|it| matches!(it.goal.kind, GoalKind::Gain(_))).count();
            assert!(gains >= 10 && of_grade().count() >= gains + 5, "{rules:?} {grade:?}");
        }
        assert!(
            all.iter()
                .all(|it| it.start.turn() == Side::South && it.start.variant() == rules.into())
        );
    }
    assert_eq!(all().map(|it| &it.id).collect::<BTreeSet<_>>().len(), all().count());
}

#[test]
fn an_id_is_the_same_in_every_release() {
    let opening = *Game::from_notation(Rules::Kalah, None, "").unwrap().start();
    assert_eq!(
        Puzzle::new(opening, puzzles(Rules::Kalah)[0].goal, Vec::new()).id,
        "kalah/f839e75f"
    );
}

#[test]
fn the_solution_alone_reaches_the_goal_from_the_first_move() {
    for puzzle in all() {
        let (start, key) = (Game::new(puzzle.start), [puzzle.solution[0]]);
        assert_eq!(Solver::default().winning_moves(&puzzle.state()), key, "{puzzle}");
        let keys = start.position().legal_moves().filter(|&pit| still_reaches(puzzle, &start, pit));
        assert_eq!(keys.collect::<Vec<_>>(), key, "{puzzle}");
    }
}

/// Every move is tried at each step of the solution.
#[test]
fn a_move_is_accepted_exactly_if_it_still_reaches_the_goal() {
    let mut other_ways = 0;
    for puzzle in all() {
        let mut exercise = Exercise::new(Task::Puzzle(puzzle));
        while exercise.awaits_move() {
            let game = exercise.game().clone();
            let key = puzzle.solution[game.moves().len()];
            for pit in game.position().legal_moves().filter(|&pit| pit != key) {
                let mut tried = exercise.clone();
                let is_refused = matches!(answer(&mut tried, pit).1, Feedback::Missed(_));
                assert_eq!(is_refused, !still_reaches(puzzle, &game, pit), "{puzzle} {pit}");
                assert_eq!(is_refused, *tried.game() == game);
                other_ways += usize::from(!is_refused);
                solve_by_hints(&mut tried);
            }
            assert!(game.position().check(key).is_ok(), "{puzzle}");
            answer(&mut exercise, key);
        }
        assert_eq!(exercise.game().moves(), puzzle.solution);
        assert_eq!(exercise.feedback(), Some(Feedback::Solved));
    }
    assert!(other_ways > 0);
}

#[test]
fn a_wrong_move_is_explained_by_what_was_wanted_of_it() {
    for (rules, position, goal, letter, miss) in [
        (
            Rules::Oware,
            "3-5-0-4-4-4-4-1-5-4-3-6-2-3-S",
            "gain2/1",
            'E',
            WrongMove::NotTwoOrThree(6),
        ),
        // F earns the turn in which A captures, so A at once is no poor capture, but a short turn.
        (Rules::Kalah, "2-4-0-1-0-1-3-0-4-6-2-5-10-10-S", "gain8/1", 'A', WrongMove::Short(1)),
        (Rules::Oware, "1-0-0-0-1-1-0-0-0-0-0-1-21-23-S", "draw/2", 'E', WrongMove::Lost),
    ] {
        let start = *Game::from_notation(rules, Some(position), "").unwrap().start();
        let puzzle = Box::leak(Puzzle::new(start, Goal::parse(goal).unwrap(), Vec::new()).into());
        let found =
            answer(&mut Exercise::new(Task::Puzzle(puzzle)), Pit::from_letter(letter).unwrap());
        assert_eq!(found.1, Feedback::Missed(miss), "{position}");
    }
}

/// It is done on the page's own thread.
#[test]
fn judging_a_move_or_finding_a_hint_takes_a_bounded_search() {
    let (mut most, mut costliest) = (0, String::new());
    for puzzle in all() {
        let mut state = puzzle.state();
        for (ply, &key) in puzzle.solution.iter().enumerate() {
            let mut hinting = Solver::default();
            hinting.best_move(&state);
            let judging = state.successors().filter(|_| state.is_pupils_turn()).map(|(_, next)| {
                let mut solver = Solver::default();
                solver.proves(&next);
                solver.line(&next, |it| !it.is_pupils_turn());
                solver.nodes
            });
            let nodes = judging.max().unwrap_or(0).max(hinting.nodes);
            if nodes > most {
                (most, costliest) = (nodes, format!("{} {puzzle}, ply {ply}", puzzle.id));
            }
            state = state.after(key).unwrap();
        }
    }
    println!("{most} positions: {costliest}");
    assert!(most <= 100_000);
}

fn solve_by_hints(exercise: &mut Exercise) {
    while exercise.awaits_move() {
        for _ in 0..2 {
            exercise.hint();
            exercise.skip_script();
        }
        let Some(Feedback::Answer(pit)) = exercise.feedback() else { panic!("no second hint") };
        assert!(matches!(answer(exercise, pit).1, Feedback::OnTrack(_) | Feedback::Solved));
    }
}

/// Oware's combinations are on boards too full for it.
#[test]
fn the_engines_solver_finds_every_other_first_move_worse() {
    for rules in Rules::ALL {
        let mut solver = solver(rules, 200 << 20);
        for puzzle in puzzles(rules) {
            let start = Game::new(puzzle.start);
            let outcome = match puzzle.goal.kind {
                GoalKind::Gain(_) if rules == Rules::Oware => continue,
                GoalKind::Gain(_) => None,
                GoalKind::Win => Some(Ordering::Greater),
                GoalKind::Draw => Some(Ordering::Equal),
            };
            let mut value = |pit| match solver.value_of(&start, pit, &mut |_| {}).unwrap() {
                Verdict::Margin(margin) if outcome.is_some() => Verdict::Outcome(margin.cmp(&0)),
                verdict => verdict,
            };
            let (key, best) = (puzzle.solution[0], value(puzzle.solution[0]));
            assert!(outcome.is_none_or(|it| best == Verdict::Outcome(it)), "{puzzle}");
            let mut moves = start.position().legal_moves();
            assert!(moves.all(|pit| pit == key || value(pit) < best), "{puzzle}");
        }
    }
}

/// Calls `visit` with each exercise that accepted moves lead to, and the plies that came before them.
fn each_accepted(exercise: &Exercise, visit: &mut impl FnMut(&Exercise, usize)) {
    for pit in exercise.game().position().legal_moves().filter(|_| exercise.awaits_move()) {
        let mut next = exercise.clone();
        if !matches!(answer(&mut next, pit).1, Feedback::Missed(_)) {
            visit(&next, exercise.game().moves().len());
            each_accepted(&next, visit);
        }
    }
}

/// A win needs no such test, since no defence can do better than lose it.
#[test]
fn the_defence_of_a_draw_never_loses_the_game_whatever_is_accepted() {
    for rules in Rules::ALL {
        let mut solver = solver(rules, 200 << 20);
        for puzzle in puzzles(rules).iter().filter(|it| it.goal.kind == GoalKind::Draw) {
            each_accepted(&Exercise::new(Task::Puzzle(puzzle)), &mut |exercise, known| {
                let (game, mut before) = (exercise.game(), exercise.game().clone());
                while before.moves().len() > known {
                    let pit = before.undo().unwrap();
                    let verdict = solver.value_of(&before, pit, &mut |_| {}).unwrap();
                    let is_draw =
                        matches!(verdict, Verdict::Margin(0) | Verdict::Outcome(Ordering::Equal));
                    assert!(is_draw, "{puzzle}: {pit} in {:?} gives {verdict:?}", game.moves());
                }
            });
        }
    }
}

/// The closing words follow from the goal: “with more than half” for a win, “with half” for a draw.
#[test]
fn every_accepted_solution_ends_on_the_board_that_its_closing_words_describe() {
    let mut solutions = 0;
    for puzzle in all() {
        each_accepted(&Exercise::new(Task::Puzzle(puzzle)), &mut |exercise, _| {
            let (game, is_solved) =
                (exercise.game(), exercise.feedback() == Some(Feedback::Solved));
            let scores = |it: &Position| Side::BOTH.map(|side| it.board().score(side) as i8);
            let ([south, north], start) = (scores(game.position()), scores(&puzzle.start.into()));
            let is_reached = match puzzle.goal.kind {
                GoalKind::Gain(seeds) => south - north - (start[0] - start[1]) >= seeds,
                GoalKind::Win => south > 24,
                GoalKind::Draw => south == 24,
            };
            assert_eq!(is_solved, is_reached, "{puzzle}: {:?}", game.moves());
            assert_eq!(is_solved, exercise.is_finished(), "{puzzle}: {:?}", game.moves());
            let is_lost = game.position().ending().is_some() && north > south;
            assert!(!is_lost, "{puzzle}: {:?}", game.moves());
            solutions += usize::from(is_solved);
        });
    }
    println!("{solutions} accepted solutions");
    assert!(solutions > all().count());
}

#[test]
fn each_stored_solution_and_grade_is_what_the_search_gives() {
    for puzzle in all() {
        let (state, mut solver) = (puzzle.state(), Solver::default());
        assert_eq!(solver.line(&state, |_| true), puzzle.solution, "{puzzle}");
        let graded = Puzzle::new(puzzle.start, puzzle.goal, solver.longest_line(&state));
        assert_eq!(graded.grade(), puzzle.grade(), "{puzzle}");
    }
}

#[test]
fn the_daily_puzzle_changes_at_midnight_and_goes_through_them_all() {
    for rules in Rules::ALL {
        let at = |day: u32, second: u32| {
            &daily_puzzles(rules, Timestamp((20_800 + day) * 86_400 + second).days_since_1970())[0]
                .id
        };
        assert_eq!(at(0, 0), at(0, 86_399));
        let days = puzzles(rules).len();
        assert_eq!((0..days as u32).map(|day| at(day, 0)).collect::<BTreeSet<_>>().len(), days);
        // 29 × 20,800 is 80 more than a multiple of 120.
        assert_eq!(at(0, 0), &puzzles(rules)[80].id);
    }
}

#[test]
fn each_day_has_an_easy_puzzle_besides_its_own() {
    for rules in Rules::ALL {
        let days = Vec::from_iter((20_800..20_920).map(|day| daily_puzzles(rules, day)));
        assert!(days.iter().all(|[main, easy]| main != easy && easy.grade() == Grade::One));
        assert!(days.windows(2).all(|pair| pair[0][1] != pair[1][1]));
    }
}

#[test]
fn each_game_has_puzzles_on_several_themes() {
    for rules in Rules::ALL {
        let count = |theme| puzzles(rules).iter().filter(|it| Theme::of(it) == theme).count();
        assert!(Theme::ALL.into_iter().filter(|&it| count(it) >= 5).count() >= 4, "{rules:?}");
        assert_eq!(count(Theme::ExtraTurn) > 0, rules.has_stores());
    }
}

#[test]
fn a_wrong_first_move_is_played_on_until_the_goal_is_plainly_missed() {
    for puzzle in all() {
        let start = puzzle.state();
        for (pit, state) in start.successors().filter(|it| it.0 != puzzle.solution[0]) {
            let (line, feedback) = answer(&mut Exercise::new(Task::Puzzle(puzzle)), pit);
            let end = line
                .chars()
                .fold(state, |it, letter| it.after(Pit::from_letter(letter).unwrap()).unwrap());
            assert!(matches!(feedback, Feedback::Missed(_)));
            assert_eq!(end.result(), Some(false), "{puzzle}: {pit}{line}");
        }
    }
}
