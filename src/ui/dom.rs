//! What components need of the DOM and cannot say in markup.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};
use yew::prelude::*;

/// A control outlasts the focus by this much. Orca may not say where the focus went otherwise.
pub const LINGER_MILLIS: u32 = 100;

/// An element's inline style, worked out when its subject changes.
///
/// The Content-Security-Policy blocks the attribute, but not the CSSOM.
#[hook]
pub fn use_style<T: Copy + PartialEq + 'static>(subject: T, css: fn(T) -> String) -> NodeRef {
    let element = use_node_ref();
    use_effect_with((element.clone(), subject), move |(element, subject)| {
        if let Some(element) = element.cast::<HtmlElement>() {
            element.style().set_css_text(&css(*subject));
        }
    });
    element
}

#[hook]
pub fn use_media(query: &'static str) -> bool {
    let redraw = use_force_update();
    let media = use_memo(query, |query| {
        let list = window().match_media(query).ok()??;
        Some((EventListener::new(&list, "change", move |_| redraw.force_update()), list))
    });
    (*media).as_ref().is_some_and(|(_, list)| list.matches())
}

pub fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn focus(id: &str) {
    if let Some(element) = element(id) {
        move_focus(&element, FocusOptions::new());
    }
}

/// The ring goes along. WebKit drops it otherwise, if the last focus that no script gave was a click's.
pub fn move_focus(to: &HtmlElement, options: FocusOptions) {
    if is_focus_visible() {
        options.set_focus_visible(true);
    }
    let _ = to.focus_with_options(&options);
}

/// False where a finger or a mouse gave the focus.
pub fn is_focus_visible() -> bool {
    document().active_element().is_some_and(|it| it.matches(":focus-visible") == Ok(true))
}

/// Calls `rescue` if this render takes away the element that has the focus.
#[hook]
pub fn use_focus_rescue(rescue: fn()) {
    let focused = document().active_element();
    use_effect(move || {
        let is_lost = || document().active_element() == document().body().map(Into::into);
        if focused.is_some_and(|it| !it.is_connected()) && is_lost() {
            rescue();
        }
    });
}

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

/// For a button that goes once it has acted. The focus leaves first, and for a screen reader by a moment.
pub fn on_leaving_click(move_focus: fn(), act: Callback<()>) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        swallow_repeated_clicks();
        move_focus();
        if event.detail() > 0 {
            return act.emit(());
        }
        let act = act.clone();
        Timeout::new(LINGER_MILLIS, move || act.emit(())).forget();
    })
}

/// For a click that changes what is under the finger: the rest of a double tap is not aimed at that.
pub fn on_single_click(act: Callback<()>) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        swallow_repeated_clicks();
        act.emit(());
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
