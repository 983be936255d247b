//! Which screen is on show, and what the others remember until the person comes back to them.

use std::rc::Rc;

use super::analysis::AnalysisScreen;
use super::context::Context;
use super::editor::EditorScreen;
use super::exercise::ExerciseScreen;
use super::import::ImportScreen;
use super::library::LibraryScreen;
use super::trail::Trail;
use super::{Effect, GameSource, Message, Route, Section, Timer};
use crate::rules::Rules;
use crate::school::{Task, daily_puzzles};

/// A timer stands still while the device sleeps, so one that was set for midnight would come late.
const DAY_CHECK_SECONDS: u32 = 60;

/// The page keeps the state that it last drew, so each is behind an `Rc` and is copied when it changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The game's state is not here but in the `App`, since it follows other tabs even out of sight.
    Play,
    Analysis(Rc<AnalysisScreen>),
    Library(Rc<LibraryScreen>),
    Editor(Rc<EditorScreen>),
    Import(ImportScreen),
    Lessons(Rules),
    Puzzles {
        rules: Rules,
        /// Days are counted from 1970.
        day: u32,
    },
    Exercise(Rc<ExerciseScreen>),
}

/// How the person came to a screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// A control of the app led there, so the history needs a new entry.
    Navigation,
    /// The browser's address led there, so the history has its entry already.
    Address,
}

/// Where the focus starts on a screen that has just come on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InitialFocus {
    /// The focus is on the screen's heading or, in the game, where the person left it.
    Usual,
    /// The game has something new to show at its top.
    Board,
    /// The focus is on the heading, and the review that has been asked for is in view.
    Review,
}

pub struct Router {
    screen: Screen,
    /// The address bar shows this route.
    address: Route,
    /// The count rises at each change of screen.
    visits: u32,
    focus: InitialFocus,
    /// The screen before this one had this route.
    left: Route,
    hidden: HiddenScreens,
    trail: Trail,
}

#[derive(Default)]
struct HiddenScreens {
    /// These are the analyses whose moves are kept nowhere else, and then the latest.
    analyses: Vec<Rc<AnalysisScreen>>,
    library: Rc<LibraryScreen>,
    editor: Option<Rc<EditorScreen>>,
    import: ImportScreen,
    exercise: Option<Rc<ExerciseScreen>>,
}

impl Screen {
    pub fn route(&self) -> Route {
        match self {
            Screen::Play => Route::Play,
            Screen::Analysis(analysis) => Route::Analysis(analysis.source().clone()),
            Screen::Library(_) => Route::Games,
            Screen::Editor(_) => Route::Editor,
            Screen::Import(_) => Route::Import,
            Screen::Lessons(rules) => Route::Lessons(*rules),
            Screen::Puzzles { rules, .. } => Route::Puzzles(*rules),
            Screen::Exercise(exercise) => Route::Exercise(exercise.task()),
        }
    }

    fn puzzles(rules: Rules, cx: &Context) -> Screen {
        Screen::Puzzles { rules, day: cx.now().days_since_1970() }
    }
}

impl Router {
    pub fn new() -> Router {
        let (screen, address, hidden) = (Screen::Play, Route::Play, HiddenScreens::default());
        Router {
            screen,
            address,
            visits: 0,
            focus: InitialFocus::Usual,
            left: Route::Play,
            hidden,
            trail: Trail::default(),
        }
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn screen_mut(&mut self) -> &mut Screen {
        &mut self.screen
    }

    pub fn visits(&self) -> u32 {
        self.visits
    }

    pub fn focus(&self) -> InitialFocus {
        self.focus
    }

    pub fn set_focus(&mut self, focus: InitialFocus) {
        self.focus = focus;
    }

    /// Returns the exercise or the kept game that the person has just left for a list.
    pub fn item_just_left(&self) -> Option<&Route> {
        let is_listed = match self.screen {
            Screen::Lessons(_) | Screen::Puzzles { .. } => matches!(self.left, Route::Exercise(_)),
            Screen::Library(_) => matches!(self.left, Route::Analysis(GameSource::Kept(_))),
            _ => false,
        };
        is_listed.then_some(&self.left)
    }

    /// Returns the import screen, even while it is hidden.
    pub fn import_mut(&mut self) -> &mut ImportScreen {
        if let Screen::Import(import) = &mut self.screen { import } else { &mut self.hidden.import }
    }

    pub fn section(&self) -> Section {
        self.trail.section(&self.screen.route())
    }

    /// A main screen has no way back.
    pub fn way_back(&self) -> Option<Route> {
        self.trail.way_back(&self.screen.route())
    }

    /// The browser goes back where that leads to the same screen, so that its history does not grow.
    pub fn go_back(&mut self, cx: &mut Context) {
        match self.way_back() {
            Some(route) if self.trail.ends_with(&route) => cx.emit(Effect::GoBack),
            Some(route) => self.go_to(route, Arrival::Navigation, cx),
            None => {}
        }
    }

    /// Goes to the route's screen, unless that is the one on show.
    pub fn go_to(&mut self, route: Route, arrival: Arrival, cx: &mut Context) {
        if arrival == Arrival::Address && route != self.address {
            self.trail.follow(std::mem::replace(&mut self.address, route.clone()), &route);
        }
        if route != self.screen.route() {
            self.leave(cx);
            let screen = self.open(route, arrival, cx);
            self.show(screen, arrival, cx);
        }
    }

    /// Goes to an analysis that has been made elsewhere than from a route.
    pub fn go_to_analysis(&mut self, mut analysis: AnalysisScreen, cx: &mut Context) {
        self.leave(cx);
        let earlier = &self.hidden.analyses;
        earlier.last().inspect(|earlier| analysis.keep_preferences_of(earlier));
        let has_tries = |it: &&Rc<AnalysisScreen>| {
            it.source() == analysis.source() && it.cursor().has_unkept_moves()
        };
        let analysis = earlier.iter().find(has_tries).cloned().unwrap_or_else(|| analysis.into());
        self.show(Screen::Analysis(analysis), Arrival::Navigation, cx);
    }

    /// Choosing another course changes the list in place, with no new entry in the history.
    pub fn choose_course(&mut self, rules: Rules, cx: &Context) {
        if let Screen::Lessons(_) = self.screen {
            self.screen = Screen::Lessons(rules);
        } else if let Screen::Puzzles { .. } = self.screen {
            self.screen = Screen::puzzles(rules, cx);
        }
    }

    /// Keeps the puzzle of the day up to date, for as long as its list is on show.
    pub fn follow_day(&mut self, cx: &mut Context) {
        if let Screen::Puzzles { rules, .. } = self.screen {
            self.screen = Screen::puzzles(rules, cx);
            let seconds = DAY_CHECK_SECONDS - cx.now().0 % DAY_CHECK_SECONDS;
            cx.emit(Effect::StartTimer { timer: Timer::Day, millis: seconds * 1000 });
        }
    }

    pub fn reset_library(&mut self) {
        self.hidden.library = Rc::default();
    }

    /// Corrects the address if the screen on show has another, as when a route has led on to a puzzle.
    pub fn sync_address(&mut self, cx: &mut Context) {
        let route = self.screen.route();
        if route != self.address {
            self.address = route.clone();
            cx.emit(Effect::ReplaceRoute(route));
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.clear_messages();
        self.left = self.screen.route();
        let hidden = &mut self.hidden;
        match std::mem::replace(&mut self.screen, Screen::Play) {
            // Each trip away from the game starts from the game as it then is.
            Screen::Play => (hidden.library, hidden.editor) = (Rc::default(), None),
            Screen::Analysis(mut analysis) => {
                Rc::make_mut(&mut analysis).leave(cx);
                hidden.analyses.retain(|it| it.cursor().has_unkept_moves());
                if analysis.is_worth_holding() {
                    hidden.analyses.push(analysis);
                }
            }
            Screen::Library(mut library) => {
                Rc::make_mut(&mut library).leave();
                hidden.library = library;
            }
            Screen::Editor(editor) => hidden.editor = Some(editor),
            Screen::Import(import) => hidden.import = import,
            Screen::Exercise(exercise) => hidden.exercise = Some(exercise),
            Screen::Lessons(_) | Screen::Puzzles { .. } => {}
        }
    }

    fn open(&mut self, route: Route, arrival: Arrival, cx: &mut Context) -> Screen {
        let hidden = &mut self.hidden;
        match route {
            Route::Play => Screen::Play,
            Route::Analysis(source) if AnalysisScreen::is_forbidden(&source, cx) => {
                cx.show_messages([Message::AnalysisForbidden]);
                self.open(Route::Games, arrival, cx)
            }
            Route::Analysis(source) => match AnalysisScreen::open(source, &hidden.analyses, cx) {
                Some(analysis) => Screen::Analysis(analysis.into()),
                None => {
                    cx.show_messages([Message::Gone]);
                    self.open(Route::Games, arrival, cx)
                }
            },
            Route::Games => Screen::Library(std::mem::take(&mut hidden.library)),
            Route::Editor => {
                let from_the_game = || EditorScreen::new(cx.profile()).into();
                Screen::Editor(hidden.editor.take().unwrap_or_else(from_the_game))
            }
            Route::Import => Screen::Import(std::mem::take(&mut hidden.import)),
            Route::Lessons(rules) => Screen::Lessons(rules),
            Route::Puzzles(rules) => Screen::puzzles(rules, cx),
            Route::Exercise(task) => {
                // Back finds an exercise as it was left, while choosing it again starts it afresh.
                let left = hidden.exercise.take();
                if matches!(task, Task::Lesson(_)) && cx.profile().invites_to_learn() {
                    cx.edit_profile().invites_to_learn = false;
                }
                let left = left.filter(|it| it.task() == task && arrival == Arrival::Address);
                let resumed = left.map(|it| Rc::unwrap_or_clone(it).resume());
                Screen::Exercise(resumed.unwrap_or_else(|| ExerciseScreen::start(task, cx)).into())
            }
            Route::NextLesson(rules) => {
                let next = cx.profile().progress().first_unsolved(&Task::lessons(rules));
                self.open(next.map_or(Route::Lessons(rules), Route::Exercise), arrival, cx)
            }
            Route::DailyPuzzle(rules) => {
                let rules = rules.unwrap_or(cx.profile().round().rules());
                let [daily, _] = daily_puzzles(rules, cx.now().days_since_1970());
                self.open(Route::Exercise(Task::Puzzle(daily)), arrival, cx)
            }
        }
    }

    fn show(&mut self, screen: Screen, arrival: Arrival, cx: &mut Context) {
        if let Screen::Analysis(analysis) = &screen {
            self.hidden.analyses.retain(|it| it.source() != analysis.source());
        }
        (self.screen, self.visits, self.focus) = (screen, self.visits + 1, InitialFocus::Usual);
        if arrival == Arrival::Navigation && self.screen.route() != self.address {
            self.trail.push(std::mem::replace(&mut self.address, self.screen.route()));
            cx.emit(Effect::PushRoute(self.address.clone()));
        }
    }
}
