//! Carries out the effects of a board that are heard or felt, and keeps its time.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::{Callback, KeyboardEvent};

use super::announcer::announce;
use super::speaker::Speaker;
use super::vibration::vibrate;
use crate::play::{Action, Effect, Language, Motion};

pub struct Presenter {
    dispatch: Callback<Action>,
    /// One for each `Timer`.
    alarms: [Cell<Option<Timeout>>; 2],
    speaker: Rc<Speaker>,
    /// Browsers refuse to sound or vibrate before a first click or key.
    was_pressed: Cell<bool>,
}

impl Presenter {
    pub fn new(dispatch: Callback<Action>) -> Rc<Presenter> {
        let (alarms, speaker, was_pressed) = Default::default();
        Rc::new(Presenter { dispatch, alarms, speaker, was_pressed })
    }

    /// Its listeners last as long as the page.
    pub fn listen(self: &Rc<Self>) {
        self.follow_motion();
        self.hear_presses();
    }

    /// Any other effect is left alone.
    pub fn perform(&self, language: Language, effect: Effect) {
        match effect {
            Effect::WakeIn { timer, millis } => {
                let dispatch = self.dispatch.clone();
                let alarm = Timeout::new(millis, move || dispatch.emit(Action::Wake(timer)));
                self.alarms[timer as usize].set(Some(alarm));
            }
            Effect::Announce(rules, wording, remarks) => {
                announce(language, &super::texts::current().announcements(rules, wording, &remarks))
            }
            Effect::Sound(cue) if self.was_pressed.get() => self.speaker.play(cue),
            Effect::Vibrate(cue) if self.was_pressed.get() => vibrate(cue),
            _ => {}
        }
    }

    fn follow_motion(&self) {
        let Ok(Some(query)) = window().match_media("(prefers-reduced-motion: reduce)") else {
            return;
        };
        let (dispatch, target) = (self.dispatch.clone(), query.clone());
        let tell = move || {
            let motion = if query.matches() { Motion::Reduced } else { Motion::Full };
            dispatch.emit(Action::SetMotion(motion));
        };
        tell();
        EventListener::new(&target, "change", move |_| tell()).forget();
    }

    fn hear_presses(self: &Rc<Self>) {
        for kind in ["click", "keydown"] {
            let presenter = Rc::clone(self);
            // Before the press's own action, whose first cue may come at once.
            let first = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&window(), kind, first, move |event| {
                // Escape, a modifier or a shortcut of the browser's does not count for it.
                let types = |it: &KeyboardEvent| {
                    it.key().chars().count() == 1
                        && !(it.ctrl_key() || it.meta_key() || it.alt_key())
                };
                if event.dyn_ref().is_none_or(types) {
                    presenter.was_pressed.set(true);
                    presenter.speaker.wake();
                }
            })
            .forget();
        }
    }
}
