//! A side screen leads back to where it was opened from, and belongs to that section.

use awale::model::analysis::Purpose;
use awale::model::{Action, GameSource, Route, Section, analysis, editor, exercise};
use awale::rules::{Rules, Side};
use awale::school::Task;

use super::{exercise_routes, screen_routes};
use crate::harness::Page;

#[test]
fn a_side_screen_leads_back_to_its_origin_and_leaves_no_step_behind() {
    for (origin, section) in [(Route::Play, Section::Play), (Route::Games, Section::Games)] {
        let mut page = Page::opened("moves=Ff", origin.clone());
        page.act(Route::Editor);
        page.act(editor::Action::Analyse);
        for expected in [Route::Editor, origin.clone()] {
            assert_eq!(page.app().section(), section);
            assert_eq!(page.app().way_back(), Some(expected.clone()));
            page.act(Action::GoBack);
            assert_eq!(page.route(), expected);
        }
        assert_eq!(page.app().way_back(), None);
        assert_eq!(page.back(), origin != Route::Play);
    }
}

#[test]
fn a_puzzles_analysis_leads_back_to_the_puzzle_as_it_was_left() {
    let task = Task::puzzles(Rules::Kalah)[0];
    let mut page = Page::opened("", Route::Puzzles(Rules::Kalah));
    page.act(Route::Exercise(task));
    page.act(exercise::Action::ShowSolution);
    page.wait();
    page.act(exercise::Action::Analyse);
    assert_eq!(page.app().section(), Section::Puzzles);
    page.act(Action::GoBack);
    assert!(page.exercise_screen().exercise().is_finished());
}

#[test]
fn an_exercise_leads_back_to_its_list_and_not_to_the_one_before() {
    let mut page = Page::opened("", Route::NextLesson(Rules::Mangala));
    assert_eq!((page.app().way_back(), page.app().section()), (Some(Route::Play), Section::Learn));
    page.act(exercise::Action::Next);
    page.act(Action::GoBack);
    assert_eq!(page.route(), Route::Lessons(Rules::Mangala));
}

#[test]
fn a_screen_opened_by_its_address_leads_back_to_a_main_screen_of_its_section() {
    for route in screen_routes().into_iter().chain(exercise_routes().into_iter().step_by(7)) {
        let mut page = Page::at(&route.to_string());
        let section = page.app().section();
        page.act(Action::GoBack);
        assert_eq!((page.app().way_back(), page.app().section()), (None, section), "{route}");
    }
}

#[test]
fn after_forward_the_way_back_does_not_rest_on_the_history() {
    let mut page = Page::opened("moves=Ff", Action::OpenAnalysis(Purpose::Explore));
    page.act(Route::Import);
    page.back();
    page.forward();
    assert_eq!(page.app().way_back(), Some(Route::Games));
    page.act(Action::GoBack);
    assert_eq!(page.route(), Route::Games);
    assert!(page.back() && page.back());
    assert!(matches!(page.route(), Route::Analysis(GameSource::Kept(_))));
}

#[test]
fn forward_is_not_taken_for_back_between_two_visits_to_one_screen() {
    let mut page = Page::opened("", Route::Games);
    for route in [Route::Editor, Route::Import, Route::Editor] {
        page.act(route);
    }
    page.back();
    page.forward();
    let named = page.app().way_back();
    page.act(Action::GoBack);
    assert_eq!(Some(page.route()), named);
}

#[test]
fn a_puzzles_analysis_that_is_kept_keeps_the_persons_side() {
    let mut page = Page::opened("", Route::Exercise(Task::puzzles(Rules::Kalah)[0]));
    page.act(exercise::Action::ShowSolution);
    page.wait();
    page.act(exercise::Action::Analyse);
    page.act(analysis::Action::Keep);
    page.act(Route::Games);
    let seatings = page.library().shown().map(|game| game.summary().unwrap().seating.person());
    assert_eq!(Vec::from_iter(seatings), [Some(Side::South)]);
}
