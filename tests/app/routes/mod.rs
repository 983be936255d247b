//! These tests are of addresses, and of the browser's history.

mod addresses;
mod history;
mod random_walk;
mod way_back;

use awale::model::{GameSource, Route};
use awale::rules::{Game, RuleSet, Rules};
use awale::school::Task;

/// Returns a route to each screen, with each course, but to no lesson or puzzle.
fn screen_routes() -> Vec<Route> {
    let game = Game::from_notation(Rules::Kalah, None, "CFb").unwrap();
    let mut routes = vec![Route::Play, Route::Games, Route::Editor, Route::Import];
    routes.extend([GameSource::Current, GameSource::Moves(game)].map(Route::Analysis));
    routes.extend(Rules::ALL.map(Route::Lessons));
    routes.extend(Rules::ALL.map(Route::Puzzles));
    routes
}

fn exercise_routes() -> Vec<Route> {
    let series = Rules::ALL
        .into_iter()
        .flat_map(|it| [Task::lessons(it), Task::strategy_lessons(it), Task::puzzles(it)]);
    series.flatten().chain(Task::lessons(RuleSet::Avalanche)).map(Route::Exercise).collect()
}

/// Returns the routes that lead on to another.
fn redirecting_routes() -> Vec<Route> {
    let by_game = [Rules::ALL.map(Route::NextLesson), Rules::ALL.map(Some).map(Route::DailyPuzzle)];
    [by_game.concat(), vec![Route::DailyPuzzle(None)]].concat()
}
