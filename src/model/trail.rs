//! The screens that led to this one, so that a side screen can lead back.

use std::mem::discriminant;

use super::{GameSource, Route};
use crate::school::Task;

/// The main screens, which the navigation bar links to. Every other screen belongs to one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Play,
    Learn,
    Puzzles,
    Games,
}

#[derive(Default)]
pub struct Trail {
    /// These are the entries of the browser's history before the current one, as far as this visit made them.
    behind: Vec<Route>,
    /// The browser's Forward would lead here.
    ahead: Option<Route>,
}

impl Trail {
    pub fn push(&mut self, left: Route) {
        self.behind.push(left);
        self.ahead = None;
    }

    /// The browser has gone to another route by itself. Unless that can only have been one step back, the
    /// trail is lost.
    pub fn follow(&mut self, left: Route, route: &Route) {
        let may_be_forward = self.ahead.replace(left).as_ref() == Some(route);
        if self.behind.pop().as_ref() != Some(route) || may_be_forward {
            self.behind.clear();
        }
    }

    /// Returns whether the browser's Back would lead to this route.
    pub fn ends_with(&self, route: &Route) -> bool {
        self.behind.last() == Some(route)
    }

    /// Returns where a side screen leads back to. One exercise does not lead back to another, but to its list.
    pub fn way_back(&self, route: &Route) -> Option<Route> {
        let parent = parent(route)?;
        let origin = self.behind.last().filter(|it| discriminant(*it) != discriminant(route));
        Some(origin.cloned().unwrap_or(parent))
    }

    /// An exercise belongs to its list. Another side screen belongs where it was opened from.
    pub fn section(&self, route: &Route) -> Section {
        let mut routes = [route].into_iter().chain(self.behind.iter().rev());
        let usual = || parent(route).as_ref().and_then(own_section);
        routes.find_map(own_section).or_else(usual).unwrap_or(Section::Play)
    }
}

fn own_section(route: &Route) -> Option<Section> {
    match route {
        Route::Play => Some(Section::Play),
        Route::Lessons(_) | Route::NextLesson(_) | Route::Exercise(Task::Lesson(_)) => {
            Some(Section::Learn)
        }
        Route::Puzzles(_) | Route::DailyPuzzle(_) | Route::Exercise(_) => Some(Section::Puzzles),
        Route::Games => Some(Section::Games),
        Route::Analysis(_) | Route::Editor | Route::Import => None,
    }
}

/// Returns the main screen that a side screen leads back to when it was opened by its address.
fn parent(route: &Route) -> Option<Route> {
    match route {
        Route::Analysis(GameSource::Kept(_)) | Route::Import => Some(Route::Games),
        Route::Analysis(GameSource::Current | GameSource::Moves(_)) | Route::Editor => {
            Some(Route::Play)
        }
        Route::Exercise(task @ Task::Lesson(_)) => Some(Route::Lessons(task.rules())),
        Route::Exercise(task) => Some(Route::Puzzles(task.rules())),
        Route::Play
        | Route::Games
        | Route::Lessons(_)
        | Route::Puzzles(_)
        | Route::NextLesson(_)
        | Route::DailyPuzzle(_) => None,
    }
}
