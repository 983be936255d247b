//! Keeping up with the saves of other tabs.

use std::rc::Rc;

use awale::play::save::{Newer, Restored};
use awale::play::{Action, Effect, StorageFault};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::Runtime;

/// After this long, the tab that was to play the computer's move has been closed or put to sleep.
const OTHER_TAB_PATIENCE_MILLIS: u32 = 3000;

impl Runtime {
    pub(super) fn follow_other_tabs(self: &Rc<Self>) {
        let runtime = Rc::clone(self);
        EventListener::new(&window(), "storage", move |event| {
            let had_save = !runtime.storage.is_empty();
            runtime.catch_up();
            // A neighbour has cleared the origin. Had the person, from the browser, no page would be named.
            let page = event.dyn_ref().and_then(StorageEvent::url).unwrap_or_default();
            if had_save && runtime.storage.is_empty() && !page.is_empty() {
                runtime.perform(Effect::Save);
            }
        })
        .forget();
        // A tab that sleeps hears of no save. Both of these reach the window.
        for kind in ["focus", "visibilitychange"] {
            let dispatch = self.dispatch();
            EventListener::new(&window(), kind, move |_| {
                if !document().hidden() {
                    dispatch.emit(Action::Attend);
                }
            })
            .forget();
        }
    }

    /// Takes on whatever has been saved behind this tab's back. Returns whether the game has changed.
    pub(super) fn catch_up(&self) -> bool {
        match self.storage.news() {
            None => {}
            Some(Err(Newer)) => self.apply(Action::Stored(Err(StorageFault::Newer))),
            // No tab writes damage, and this one still has everything.
            Some(Ok(Restored { damage: Some(_), .. })) => {
                self.apply(Action::FoundDamage(Default::default()))
            }
            Some(Ok(Restored { profile, damage: None })) => {
                let has_changed = profile.round() != self.app().round();
                self.apply(Action::SavedElsewhere(profile.into()));
                self.wait_for_other_tab();
                return has_changed;
            }
        }
        false
    }

    fn wait_for_other_tab(&self) {
        let dispatch = self.dispatch();
        self.other_tab_alarm.set(Some(Timeout::new(OTHER_TAB_PATIENCE_MILLIS, move || {
            if document().has_focus() == Ok(true) {
                dispatch.emit(Action::Attend);
            }
        })));
    }
}
