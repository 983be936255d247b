//! What markup cannot express: finding an element, the focus, and scrolling.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, FocusOptions, HtmlElement, HtmlInputElement, InputEvent, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

/// A control outlasts the focus by this much. Orca may not say where the focus went otherwise, above all
/// in Firefox.
pub const LINGER_MILLIS: u32 = 400;

pub fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn focus(id: &str) {
    if let Some(element) = element(id) {
        move_focus(&element, true);
    }
}

/// The focus ring goes along. WebKit drops it otherwise, if the last focus that no script gave was a click's.
pub fn move_focus(to: &HtmlElement, may_scroll: bool) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(!may_scroll);
    if is_focus_visible() {
        options.set_focus_visible(true);
    }
    let _ = to.focus_with_options(&options);
}

/// Returns false where a finger or a mouse gave the focus.
pub fn is_focus_visible() -> bool {
    document().active_element().is_some_and(|it| it.matches(":focus-visible") == Ok(true))
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls as little as will show the element.
pub fn bring_into_view(id: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    let scroll = |it: &Element| it.scroll_into_view_with_scroll_into_view_options(&options);
    document().get_element_by_id(id).inspect(scroll);
}

/// Returns what the field of an `input` event now holds.
pub fn typed_text(event: &InputEvent) -> String {
    event.target().map(|it| it.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default()
}
