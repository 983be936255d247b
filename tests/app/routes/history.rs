//! Back and Forward go where the person came from.

use awale::model::analysis::{Purpose, Step};
use awale::model::{Action, Route, analysis, play};
use awale::rules::Rules;
use awale::school::{Task, daily_puzzles};

use crate::harness::{NOW, Page};

#[test]
fn back_and_forward_retrace_lessons_lists_and_puzzles() {
    let trail = [
        Route::Play,
        Route::Exercise(Task::lessons(Rules::Kalah)[4]),
        Route::Puzzles(Rules::Kalah),
        Route::Exercise(Task::puzzles(Rules::Kalah)[7]),
    ];
    let mut page = Page::first_visit();
    trail.iter().for_each(|route| page.act(route.clone()));
    for route in trail.iter().rev().skip(1) {
        assert!(page.back());
        assert_eq!(page.route(), *route);
    }
    assert!(!page.back());
    for route in &trail[1..] {
        assert!(page.forward());
        assert_eq!(page.route(), *route);
    }
    assert!(!page.forward());
}

#[test]
fn back_finds_an_analysis_as_it_was_left() {
    let mut page = Page::analysing("moves=FfBe", Purpose::Explore);
    page.act(analysis::Action::Step(Step::Back));
    page.press("a");
    page.act(Route::Games);
    page.back();
    assert_eq!(page.analysed_moves(), "FfBa");
}

#[test]
fn choosing_a_course_replaces_the_entry() {
    for list in [Route::Lessons, Route::Puzzles] {
        let mut page = Page::opened("", list(Rules::Oware));
        page.act(Action::ChooseCourse(Rules::Kalah));
        page.act(Action::ChooseCourse(Rules::Mangala));
        assert_eq!(page.history(), [String::new(), list(Rules::Mangala).to_string()]);
    }
}

#[test]
fn the_next_lesson_and_the_daily_puzzle_leave_no_dead_step() {
    for rules in Rules::ALL {
        let daily = Task::Puzzle(daily_puzzles(rules, NOW.days_since_1970())[0]);
        let first = Task::lessons(rules)[0];
        for (route, task) in
            [(Route::NextLesson(rules), first), (Route::DailyPuzzle(Some(rules)), daily)]
        {
            let mut typed = Page::first_visit();
            typed.visit(&route.to_string());
            for mut page in [typed, Page::opened("", route)] {
                assert_eq!(page.history(), [String::new(), Route::Exercise(task).to_string()]);
                page.back();
                assert_eq!(page.route(), Route::Play);
            }
        }
    }
}

#[test]
fn back_finds_the_analysed_game_after_another_has_taken_its_place() {
    let replacements: [fn(&mut Page); 2] = [
        |page| page.act(analysis::Action::PlayFromHere),
        |page| page.act_in_game(play::Action::Rematch),
    ];
    for replace in replacements {
        let mut page = Page::analysing("moves=FfBe&opponent=friend", Purpose::Explore);
        page.act(analysis::Action::Step(Step::Back));
        page.press("a");
        replace(&mut page);
        assert_ne!(page.moves(), "FfBe");
        page.back();
        assert_eq!(page.analysed_moves(), "FfBa");
        page.act(analysis::Action::Export);
        assert!(page.last_download().contains("2. B e (2... a)"), "{}", page.last_download());
    }
}

#[test]
fn back_finds_the_analysed_game_after_moves_were_played_or_taken_back() {
    let changes: [(fn(&mut Page), _); 2] =
        [(|page| page.play("Be"), "FfBe"), (|page| page.act(play::Action::Undo), "F")];
    for (change, moves) in changes {
        let mut page = Page::analysing("moves=Ff&opponent=friend", Purpose::Explore);
        page.act(Route::Play);
        change(&mut page);
        page.back();
        assert_eq!((page.analysed_moves().as_str(), page.app().messages()), (moves, &[][..]));
    }
}
