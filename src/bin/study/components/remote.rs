//! The keys that go back and forward. Page Up and Page Down are what a presenter's remote sends.

use std::rc::Rc;

use awale::study::{Action, Study};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::Desk;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

/// What a key goes through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stride {
    Ply,
    /// Leaving one loses its moves, so a stray arrow or a held key must not.
    Exercise,
}

#[hook]
pub fn use_remote(desk: &Desk, stride: Stride, action: fn(&Study, Way) -> Option<Action>) {
    let runtime = Rc::clone(&desk.runtime);
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let keys = EventListener::new_with_options(&window(), "keydown", options, move |event| {
            let Some(way) = event.dyn_ref().and_then(|it| way_for(it, stride)) else { return };
            event.prevent_default();
            let action = action(&runtime.study(), way);
            action.into_iter().for_each(|it| runtime.dispatch.emit(it));
        });
        || drop(keys)
    });
}

fn way_for(event: &KeyboardEvent, stride: Stride) -> Option<Way> {
    let is_typing = matches!(document().query_selector("[type=text]:focus"), Ok(Some(_)));
    let has_modifier = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    // The board takes the arrows for itself.
    if is_typing || has_modifier || event.default_prevented() {
        return None;
    }
    match event.key().as_str() {
        key if stride == Stride::Exercise && (event.repeat() || key.starts_with("Arrow")) => None,
        "ArrowLeft" | "PageUp" => Some(Way::Back),
        "ArrowRight" | "PageDown" => Some(Way::Forward),
        _ => None,
    }
}
