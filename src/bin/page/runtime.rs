//! Runs the app in a browser: feeds it actions, and carries out its effects.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use awale::play::{Action, App, Effect, Language, Motion, Timer};
use awale::text::phrasebook;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::{Callback, KeyboardEvent};

use crate::address;
use crate::announcer::announce;
use crate::computer::Computer;
use crate::speaker::Speaker;
use crate::storage::Storage;
use crate::vibration::vibrate;

pub struct Runtime {
    /// Components hold snapshots of it.
    app: RefCell<Rc<App>>,
    dispatch: Callback<Action>,
    redraw: Callback<()>,
    redraw_frame: RefCell<Callback<()>>,
    storage: Storage,
    computer: Rc<Computer>,
    /// One for each `Timer`.
    alarms: [Cell<Option<Timeout>>; 2],
    speaker: Rc<Speaker>,
    /// Browsers refuse to sound or vibrate before a first click or key.
    was_pressed: Cell<bool>,
}

impl Runtime {
    /// Call it once, before the page is drawn, so that a link's game is the first that is seen.
    /// Its listeners last as long as the page.
    pub fn start(redraw: Callback<()>) -> Rc<Runtime> {
        let (storage, profile, fault) = Storage::open();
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
                computer: Computer::start(dispatch.clone()),
                dispatch,
                redraw,
                redraw_frame: RefCell::default(),
                storage,
                alarms: Default::default(),
                speaker: Rc::default(),
                was_pressed: false.into(),
            }
        });
        if let Some(fault) = fault {
            runtime.update(Action::Stored(Err(fault)));
        }
        runtime.follow_motion();
        runtime.hear_presses();
        runtime.follow(&window(), "hashchange", || {
            let link = address::take_link()?;
            address::scroll_to_top();
            Some(Action::OpenLink(link))
        });
        runtime.update(Action::Resume);
        runtime
    }

    pub fn app(&self) -> Rc<App> {
        Rc::clone(&self.app.borrow())
    }

    pub fn dispatch(&self) -> Callback<Action> {
        self.dispatch.clone()
    }

    /// What to call, in place of a whole redraw, when a sowing's frame changes and the status does not.
    pub fn on_frame(&self, redraw: Callback<()>) {
        self.redraw_frame.replace(redraw);
    }

    /// Acts on what `read` finds, now and after each such event.
    fn follow(
        &self,
        target: &web_sys::EventTarget,
        event: &'static str,
        read: impl Fn() -> Option<Action> + 'static,
    ) {
        let dispatch = self.dispatch();
        let act = move || read().into_iter().for_each(|action| dispatch.emit(action));
        act();
        EventListener::new(target, event, move |_| act()).forget();
    }

    fn follow_motion(&self) {
        if let Ok(Some(query)) = window().match_media("(prefers-reduced-motion: reduce)") {
            self.follow(&query.clone(), "change", move || {
                let motion = if query.matches() { Motion::Reduced } else { Motion::Full };
                Some(Action::SetMotion(motion))
            });
        }
    }

    fn hear_presses(self: &Rc<Self>) {
        for kind in ["click", "keydown"] {
            let runtime = Rc::clone(self);
            // Before the press's own action, whose first cue may come at once.
            let first = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&window(), kind, first, move |event| {
                // Escape, a modifier or a shortcut of the browser's does not count for it.
                let types = |it: &KeyboardEvent| {
                    it.key().chars().count() == 1
                        && !(it.ctrl_key() || it.meta_key() || it.alt_key())
                };
                if event.dyn_ref().is_none_or(types) {
                    runtime.was_pressed.set(true);
                    runtime.speaker.wake();
                }
            })
            .forget();
        }
    }

    fn update(&self, action: Action) {
        let status = (action == Action::Wake(Timer::Frame)).then(|| self.app().status());
        let effects = Rc::make_mut(&mut self.app.borrow_mut()).update(action);
        for effect in effects {
            self.perform(effect);
        }
        if status.is_some_and(|before| before == self.app().status()) {
            self.redraw_frame.borrow().emit(());
        } else {
            self.redraw.emit(());
        }
    }

    fn perform(&self, effect: Effect) {
        let language = self.app().language();
        let text = phrasebook(language);
        match effect {
            Effect::Save => {
                // A snapshot held across `update` would make it copy the whole app again.
                let result = self.storage.save(self.app().profile());
                self.update(Action::Stored(result));
            }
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
            Effect::Sound(_) | Effect::Vibrate(_) if !self.was_pressed.get() => {}
            Effect::Sound(cue) => self.speaker.play(cue),
            Effect::Vibrate(cue) => vibrate(cue),
        }
    }
}

fn browser_language() -> Language {
    Language::preferred(window().navigator().languages().iter().filter_map(|tag| tag.as_string()))
}
