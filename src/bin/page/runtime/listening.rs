//! What the runtime hears from the browser, outside any component.

use std::rc::Rc;

use awale::play::{Action, Motion};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::KeyboardEvent;

use super::Runtime;
use crate::{address, device};

impl Runtime {
    /// Its listeners last as long as the page.
    pub(super) fn listen(self: &Rc<Self>) {
        self.follow_motion();
        self.follow_other_tabs();
        self.hear_presses();
        self.follow(&window(), "hashchange", || {
            let link = address::take_link()?;
            address::scroll_to_top();
            Some(Action::OpenLink(link))
        });
        device::watch(&self.dispatch);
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
}
