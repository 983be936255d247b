//! Runs the app in a browser: feeds it actions, and carries out its effects.

mod listening;
mod tabs;

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use awale::play::save::{Newer, Restored};
use awale::play::{Action, App, Effect, Language, Profile, StorageFault, Timer};
use awale::text::phrasebook;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::Callback;

use crate::announcer::announce;
use crate::computer::Computer;
use crate::speaker::Speaker;
use crate::storage::Storage;
use crate::vibration::vibrate;
use crate::{address, device};

pub struct Runtime {
    /// Components hold snapshots of it.
    app: RefCell<Rc<App>>,
    dispatch: Callback<Action>,
    redraw: RefCell<Callback<()>>,
    redraw_frame: RefCell<Callback<()>>,
    storage: Storage,
    computer: Rc<Computer>,
    /// One for each `Timer`.
    alarms: [Cell<Option<Timeout>>; 2],
    other_tab_alarm: Cell<Option<Timeout>>,
    speaker: Rc<Speaker>,
    /// Browsers refuse to sound or vibrate before a first click or key.
    was_pressed: Cell<bool>,
}

impl Runtime {
    /// Call it once, before the page is drawn, so that a link's game is the first that is seen.
    pub fn start() -> Rc<Runtime> {
        let storage = Storage::open();
        let (profile, trouble) = load(&storage);
        let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        let runtime = Rc::new_cyclic(|runtime: &Weak<Runtime>| {
            let runtime = runtime.clone();
            let dispatch = Callback::from(move |action| {
                if let Some(runtime) = runtime.upgrade() {
                    runtime.update(action);
                }
            });
            Runtime {
                app: RefCell::new(Rc::new(App::new(profile, browser_language(), seed))),
                computer: Computer::new(dispatch.clone()),
                dispatch,
                redraw: RefCell::default(),
                redraw_frame: RefCell::default(),
                storage,
                alarms: Default::default(),
                other_tab_alarm: None.into(),
                speaker: Rc::default(),
                was_pressed: false.into(),
            }
        });
        if let Some(trouble) = trouble {
            runtime.apply(trouble);
        }
        runtime.listen();
        runtime.update(Action::Resume);
        runtime
    }

    /// Gets the worker ready for the first move.
    pub fn wake_computer(&self) {
        self.computer.wake();
    }

    pub fn app(&self) -> Rc<App> {
        Rc::clone(&self.app.borrow())
    }

    pub fn dispatch(&self) -> Callback<Action> {
        self.dispatch.clone()
    }

    /// What to call after each action.
    pub fn on_change(&self, redraw: Callback<()>) {
        self.redraw.replace(redraw);
    }

    /// What to call, in place of a whole redraw, when a sowing's frame changes and the status does not.
    pub fn on_frame(&self, redraw: Callback<()>) {
        self.redraw_frame.replace(redraw);
    }

    /// Any action may save, so each starts from the latest save of any tab.
    fn update(&self, action: Action) {
        if !(self.catch_up() && action.is_aimed_at_game()) {
            self.apply(action);
        }
    }

    fn apply(&self, action: Action) {
        let status = matches!(action, Action::Wake(Timer::Frame)).then(|| self.app().status());
        let effects = Rc::make_mut(&mut self.app.borrow_mut()).update(action);
        for effect in effects {
            self.perform(effect);
        }
        if status.is_some_and(|before| before == self.app().status()) {
            self.redraw_frame.borrow().emit(());
        } else {
            self.redraw.borrow().emit(());
        }
    }

    fn perform(&self, effect: Effect) {
        let language = self.app().language();
        let text = phrasebook(language);
        match effect {
            Effect::Save => {
                // A snapshot held across `update` would make it copy the whole app again.
                let result = self.storage.save(self.app().profile());
                self.apply(Action::Stored(result));
            }
            Effect::Persist => device::persist(),
            Effect::Export => device::download(&self.storage.export(self.app().profile())),
            Effect::Erase => self.storage.erase(),
            Effect::Update => device::apply_update(),
            Effect::Ask(question) => self.computer.ask(question),
            Effect::StopThinking => self.computer.stop(),
            Effect::WakeIn { timer, millis } => {
                let dispatch = self.dispatch();
                let alarm = Timeout::new(millis, move || dispatch.emit(Action::Wake(timer)));
                self.alarms[timer as usize].set(Some(alarm));
            }
            Effect::Announce(rules, wording, remarks) => {
                announce(language, &text.remarks(rules, wording, &remarks))
            }
            Effect::AnnounceNotice(notice) => {
                announce(language, &text.notice(&notice));
                address::scroll_to_top();
            }
            Effect::AnnounceTransfer(outcome) => announce(language, &text.transfer(&outcome)),
            Effect::Sound(_) | Effect::Vibrate(_) if !self.was_pressed.get() => {}
            Effect::Sound(cue) => self.speaker.play(cue),
            Effect::Vibrate(cue) => vibrate(cue),
        }
    }
}

/// What is saved, or else a first visit's profile, and what the person must be told about it.
fn load(storage: &Storage) -> (Profile, Option<Action>) {
    let fault = match storage.news() {
        Some(Ok(Restored { profile, damage })) => {
            return (profile, damage.map(Action::FoundDamage));
        }
        Some(Err(Newer)) => Some(StorageFault::Newer),
        None => storage.is_denied().then_some(StorageFault::CannotSave),
    };
    (Profile::default(), fault.map(|fault| Action::Stored(Err(fault))))
}

fn browser_language() -> Language {
    Language::preferred(window().navigator().languages().iter().filter_map(|tag| tag.as_string()))
}
