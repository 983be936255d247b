//! Runs the study in a browser: feeds it actions, and carries out its effects.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use awale::play::{self, App, Timer};
use awale::study::{Action, Effect, Study};
use awale::ui::announcer::announce;
use awale::ui::archive::LocalArchive;
use awale::ui::computer::Computer;
use awale::ui::presenter::Presenter;
use awale::ui::script::download;
use awale::ui::stage::Cast;
use awale::ui::{system, texts};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::Callback;

use crate::screens::{self, News};

/// A screen reader drops what it is saying when the focus moves, so a new screen's news comes after.
const FOCUS_MILLIS: u32 = 250;
/// Another tab's import comes as thousands of events.
const OTHER_TAB_MILLIS: u32 = 100;

#[wasm_bindgen(raw_module = "sharing.js")]
extern "C" {
    fn share(fragment: &str, otherwise: JsValue);
}

pub struct Runtime {
    /// Components hold snapshots of it.
    study: RefCell<Rc<Study>>,
    pub dispatch: Callback<Action>,
    redraw: RefCell<Callback<()>>,
    redraw_frame: RefCell<Callback<()>>,
    archive: LocalArchive,
    computer: Rc<Computer>,
    presenter: Rc<Presenter>,
    pause: Cell<Option<Timeout>>,
    /// What is to be said once the focus has moved.
    postponed: Cell<Option<Timeout>>,
}

impl Runtime {
    /// Also returns where to draw.
    pub fn start() -> (Rc<Runtime>, Element) {
        let runtime = Rc::new_cyclic(|runtime: &Weak<Runtime>| {
            let runtime = runtime.clone();
            let dispatch = Callback::from(move |action| {
                runtime.upgrade().inspect(|runtime| runtime.apply(action));
            });
            Runtime {
                study: Rc::new(Study::new(system::language())).into(),
                computer: Computer::new(dispatch.reform(Action::Hear), 0),
                presenter: Presenter::new(dispatch.reform(Action::Board)),
                dispatch,
                redraw: RefCell::default(),
                redraw_frame: RefCell::default(),
                archive: LocalArchive::games(),
                pause: Cell::default(),
                postponed: Cell::default(),
            }
        });
        runtime.presenter.listen();
        runtime.follow_other_tabs();
        let listener = Rc::clone(&runtime);
        (runtime, screens::watch(move |news| listener.hear(news)))
    }

    pub fn study(&self) -> Rc<Study> {
        Rc::clone(&self.study.borrow())
    }

    /// What to call after each action.
    pub fn on_change(&self, redraw: Callback<()>) {
        self.redraw.replace(redraw);
    }

    fn hear(self: &Rc<Self>, news: News) {
        match news {
            News::Open(errand) => {
                self.order("");
                let runtime = Rc::clone(self);
                texts::switch_to(self.board().language(), move || {
                    runtime.apply(Action::Open(errand))
                });
            }
            News::Show(screen) => self.apply(Action::Show(screen)),
            News::Close => {
                self.apply(Action::Close);
                self.computer.sleep();
            }
        }
    }

    fn follow_other_tabs(self: &Rc<Self>) {
        let (runtime, mut pause) = (Rc::clone(self), None);
        EventListener::new(&window(), "storage", move |_| {
            let runtime = Rc::clone(&runtime);
            pause.replace(Timeout::new(OTHER_TAB_MILLIS, move || {
                if runtime.study().screen().is_some() {
                    runtime.order("");
                    runtime.apply(Action::Relist);
                }
            }));
        })
        .forget();
    }

    fn order(&self, line: &str) {
        if let Some(profile) = screens::ask_game(line) {
            self.apply(Action::SetProfile(profile.into()));
        }
    }

    fn apply(&self, action: Action) {
        let is_frame = action == Action::Board(play::Action::Wake(Timer::Frame));
        let (place, plies) = (self.study().place(), self.plies());
        let effects = {
            let mut study = self.study.borrow_mut();
            let study = Rc::make_mut(&mut study);
            study.set_clock(system::now());
            study.update(action, &self.archive)
        };
        let has_moved = self.study().place() != place;
        if has_moved {
            self.postponed.take();
            self.study().screen().into_iter().for_each(screens::note);
        }
        let mut news = Vec::new();
        effects.into_iter().for_each(|effect| self.perform(effect, &mut news));
        if !news.is_empty() {
            self.speak(news.join(" "), has_moved);
        }
        let is_sowing = is_frame && self.board().frame().is_some() && self.plies() == plies;
        if is_sowing { &self.redraw_frame } else { &self.redraw }.borrow().emit(());
    }

    fn plies(&self) -> usize {
        self.board().round().game().moves().len()
    }

    /// All that an action has to say goes as one message: Orca may swap two that come together.
    fn speak(&self, words: String, has_moved: bool) {
        let language = self.board().language();
        let speak = move || announce(language, &words);
        if has_moved {
            self.postponed.set(Some(Timeout::new(FOCUS_MILLIS, speak)))
        } else {
            speak()
        }
    }

    fn perform(&self, effect: Effect, news: &mut Vec<String>) {
        let (language, rules) = (self.board().language(), self.board().round().rules());
        match effect {
            Effect::Board(play::Effect::Announce(rules, wording, remarks)) => {
                news.push(texts::current().announcements(rules, wording, &remarks))
            }
            Effect::Board(effect) => self.presenter.perform(language, effect),
            Effect::Ask(question) => self.computer.ask(question),
            Effect::StopThinking => self.computer.stop(),
            Effect::Pause { millis } => {
                let dispatch = self.dispatch.clone();
                self.pause.set(Some(Timeout::new(millis, move || dispatch.emit(Action::Wake))));
            }
            Effect::Announce(message) => news.push(texts::current().message(rules, &message)),
            Effect::Order(order) => self.order(&order.to_string()),
            Effect::Leave(order) => screens::leave(Some(order.to_string())),
            Effect::Share(fragment) => {
                let dispatch = self.dispatch.clone();
                let otherwise =
                    move |link, is_copied| dispatch.emit(Action::Unshared { link, is_copied });
                share(&fragment, Closure::<dyn Fn(String, bool)>::new(otherwise).into_js_value());
            }
            Effect::Download(text) => download(&text, "ogn"),
        }
    }
}

impl Cast for Runtime {
    fn board(&self) -> Rc<App> {
        Rc::clone(self.study.borrow().board())
    }

    fn on_frame(&self, redraw: Callback<()>) {
        self.redraw_frame.replace(redraw);
    }
}
