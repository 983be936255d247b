//! Guards against a second click or key that was not aimed at what the first one revealed.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, MouseEvent};
use yew::Callback;

use super::dom::LINGER_MILLIS;

/// Held down, Enter would click again and again, and on whatever the first click gave the focus.
pub fn ignore_held_enter() {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "keydown", options, |event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|it| it.repeat() && it.key() == "Enter") {
            event.prevent_default();
        }
    })
    .forget();
}

/// Handles a button that disappears once it has acted. The focus leaves first, and for a screen reader
/// by a moment.
pub fn on_leaving_click(move_focus: Callback<()>, act: Callback<()>) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        swallow_repeated_clicks();
        move_focus.emit(());
        if event.detail() > 0 {
            return act.emit(());
        }
        let act = act.clone();
        Timeout::new(LINGER_MILLIS, move || act.emit(())).forget();
    })
}

/// Handles a click that changes what is under the finger, where the rest of a double tap is not aimed.
pub fn on_single_click(act: Callback<()>) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        swallow_repeated_clicks();
        act.emit(());
    })
}

/// Handles a click on a link, unless a key is held that asks for a new tab or window.
pub fn on_plain_click(act: Callback<()>) -> Callback<MouseEvent> {
    let on_click = on_single_click(act);
    Callback::from(move |click: MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key()) {
            click.prevent_default();
            on_click.emit(click);
        }
    })
}

fn swallow_repeated_clicks() {
    let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::once_with_options(&window(), "click", first, |click| {
        if click.unchecked_ref::<MouseEvent>().detail() > 1 {
            click.prevent_default();
            click.stop_immediate_propagation();
            swallow_repeated_clicks();
        }
    })
    .forget();
}
