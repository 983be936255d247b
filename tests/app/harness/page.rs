//! One tab. It sends the runtime the events that a person and a browser would.

use awale::engine::Engine;
use awale::model::board::{self, Board, Frame};
use awale::model::game::Timestamp;
use awale::model::store::{Profile, Switch, save};
use awale::model::{self, Action, App, Route, Screen, SettingsAction, analysis, exercise, play};
use awale::protocol::Question;
use awale::runtime::{Event, Runtime, Startup, Timer};
use awale::text::Text;

use super::history::History;
use super::platform::FakePlatform;
use super::{BrowserRequest, DOUBLE_TAP, FRAME, Storage};
use crate::texts;

const WORK: [Timer; 3] =
    [Timer::OldStorage, Timer::App(model::Timer::Intake), Timer::App(model::Timer::Export)];

pub struct Page {
    runtime: Runtime<FakePlatform>,
    /// The screen reader has been given these messages, the latest last.
    pub announced: Vec<String>,
    /// The database then answers, and long work goes on, only when a test says so.
    pub is_slow: bool,
    /// The engine is made at the first analysis, and keeps its tables for the next.
    pub(super) engine: Option<Box<dyn Engine>>,
}

/// These functions open a tab.
impl Page {
    pub fn load(storage: Storage, address: &str) -> Page {
        Page::start(FakePlatform::new(storage, History::new(address)), false)
    }

    pub fn load_slowly(storage: Storage) -> Page {
        Page::start(FakePlatform::new(storage, History::new("")), true)
    }

    pub fn first_visit() -> Page {
        Page::load(Storage::default(), "")
    }

    /// Opens a first visit at a link or an address, which must be a good one.
    #[track_caller]
    pub fn at(address: &str) -> Page {
        let page = Page::load(Storage::default(), address);
        assert_eq!(page.app().notices(), []);
        page
    }

    pub fn with_profile(profile: &Profile) -> Page {
        Page::load(Storage::with_save(&save::write(profile)), "")
    }

    pub fn other_tab(&self) -> Page {
        Page::load(self.storage().clone(), "")
    }

    pub fn reloaded(self) -> Page {
        let history = self.platform().history.borrow().clone();
        let platform = FakePlatform::new(self.storage().clone(), history);
        platform.clock.set(self.platform().clock.get());
        Page::start(platform, false)
    }

    fn start(platform: FakePlatform, is_slow: bool) -> Page {
        let request = Startup::request(platform.history.borrow().address());
        let startup = Startup::new(&platform, platform.storage.database.answer(request));
        let text = texts::text(startup.language());
        let runtime = Runtime::new(platform, startup, text);
        let mut page = Page { runtime, announced: Vec::new(), is_slow, engine: None };
        page.act(Action::AddressChanged(page.address()));
        page.send(Event::FirstFrameDrawn);
        page
    }
}

/// These methods make something happen.
impl Page {
    pub fn send(&mut self, event: Event) {
        self.handle(event);
        if !self.is_slow {
            self.settle();
        }
    }

    /// Lets the database answer, and long work go on, until nothing is left to do.
    pub fn settle(&mut self) {
        while self.work_a_step() {}
    }

    /// Returns whether there was a request to answer or a slice of work to do.
    pub fn work_a_step(&mut self) -> bool {
        let event = match self.platform().database_request.take() {
            Some(request) => Some(Event::DatabaseReplied(self.storage().database.answer(request))),
            None => {
                let mut timers = self.platform().timers.borrow_mut();
                WORK.into_iter().find(|timer| timers.remove(timer)).map(Event::Timer)
            }
        };
        event.map(|event| self.handle(event)).is_some()
    }

    /// Sends an action, and waits for any import and for the words of the screen that it may have led to.
    pub fn act(&mut self, action: impl Into<Action>) {
        self.send(Event::Action(action.into()));
        if self.platform().is_going_back.take() {
            assert!(self.back(), "the browser would have left the app");
        }
        self.hear_import(self.import_replies());
        self.fire(Timer::Speech);
    }

    /// Fires a timer if it is running, and returns whether it was.
    pub fn fire(&mut self, timer: Timer) -> bool {
        let is_running = self.platform().timers.borrow_mut().remove(&timer);
        if is_running {
            self.send(Event::Timer(timer));
        }
        is_running
    }

    /// Acts on the board of the screen on show.
    pub fn on_board(&mut self, action: board::Action) {
        match self.app().screen() {
            Screen::Analysis(_) => self.act(analysis::Action::Board(action)),
            Screen::Exercise(_) => self.act(exercise::Action::Board(action)),
            _ => self.act(play::Action::Board(action)),
        }
    }

    /// Lets time pass until the board is still, and returns what was shown.
    pub fn watch(&mut self) -> Vec<Frame> {
        let mut frames = Vec::new();
        while let Some(frame) = self.board().frame() {
            frames.push(frame.clone());
            assert!(self.fire(FRAME), "no timer would end this frame");
        }
        self.fire(DOUBLE_TAP);
        frames
    }

    /// Follows a link, or types an address.
    pub fn visit(&mut self, address: &str) {
        self.platform().history.borrow_mut().push(address);
        self.report_address();
    }

    /// Presses Back, and returns whether there was an entry to go to.
    pub fn back(&mut self) -> bool {
        self.travel(-1)
    }

    pub fn forward(&mut self) -> bool {
        self.travel(1)
    }

    /// Lets time pass for the players' clocks, a second at a time.
    pub fn let_pass(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.platform().uptime_millis.update(|it| it + 1000);
            self.fire(Timer::App(model::Timer::Clock));
        }
    }

    pub fn set_clock(&self, now: Timestamp) {
        self.platform().clock.set(now);
    }

    /// Chooses a language, and lets its texts arrive.
    pub fn choose_language(&mut self, code: &str) {
        self.act(SettingsAction::ChooseLanguage(texts::language(code)));
        self.deliver_texts();
    }

    pub fn deliver_texts(&mut self) {
        for language in self.platform().text_fetches.take() {
            self.send(Event::TextsFetched(language, Some(texts::source(language))));
        }
    }

    /// Setting a switch saves, and says nothing of its own.
    pub fn cause_save(&mut self) {
        self.act(SettingsAction::Set(Switch::Sounds, true));
    }

    /// Tells this tab that another page has written to storage.
    pub fn hear_of_storage(&mut self) {
        self.send(Event::LocalStorageChanged);
    }

    /// Takes up the engine's question, which is then no longer pending.
    pub fn take_question(&mut self) -> Option<Question> {
        self.platform().question.take()
    }

    fn handle(&mut self, event: Event) {
        self.runtime.handle(event);
        self.announced.extend(self.platform().announced.take());
    }

    fn travel(&mut self, steps: isize) -> bool {
        let has_moved = self.platform().history.borrow_mut().go(steps);
        if has_moved {
            self.report_address();
        }
        has_moved
    }

    /// A browser reports a new fragment twice, by `popstate` and by `hashchange`.
    fn report_address(&mut self) {
        for _ in 0..2 {
            self.send(Event::Action(Action::AddressChanged(self.address())));
        }
        self.fire(Timer::Speech);
    }
}

/// These methods look at the app and at the browser.
impl Page {
    pub fn app(&self) -> &App {
        self.runtime.app()
    }

    pub fn text(&self) -> Text {
        self.runtime.text()
    }

    pub fn platform(&self) -> &FakePlatform {
        self.runtime.platform()
    }

    pub fn profile(&self) -> &Profile {
        self.app().profile()
    }

    pub fn route(&self) -> Route {
        self.app().screen().route()
    }

    /// Returns the board of the screen on show, or else the game's.
    pub fn board(&self) -> &Board {
        match self.app().screen() {
            Screen::Analysis(analysis) => analysis.board(),
            Screen::Exercise(exercise) => exercise.board(),
            _ => self.app().play().board(),
        }
    }

    pub fn address(&self) -> String {
        self.platform().history.borrow().address().into()
    }

    pub fn history(&self) -> Vec<String> {
        self.platform().history.borrow().entries().into()
    }

    pub fn storage(&self) -> &Storage {
        &self.platform().storage
    }

    /// Reads the stored save, which must be undamaged.
    pub fn saved(&self) -> Option<Profile> {
        let restored = save::read(&self.storage().save_text()?).unwrap();
        assert_eq!(restored.damage, None);
        Some(restored.profile)
    }

    pub fn question(&self) -> Option<Question> {
        self.platform().question.borrow().clone()
    }

    pub fn last_announced(&self) -> &str {
        self.announced.last().unwrap()
    }

    pub fn requests(&self) -> Vec<BrowserRequest> {
        self.platform().requests.borrow().clone()
    }

    pub fn last_download(&self) -> String {
        self.platform().downloads.borrow().last().unwrap().1.clone()
    }

    pub fn last_shared(&self) -> String {
        self.platform().shared.borrow().last().unwrap().clone()
    }
}
