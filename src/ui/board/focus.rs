//! Which pit has the focus.

use std::cell::Cell;

use crate::rules::Pit;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};
use yew::Callback;

use super::ID;
use crate::ui::dom::{is_focus_visible, move_focus};

const OWN_PITS: &str = "[data-pit][tabindex='0']";

thread_local! {
    /// Set for the moment that it takes, since a focus event does not tell who caused it.
    static IS_FOLLOWING_TURN: Cell<bool> = const { Cell::new(false) };
}

/// How a pit got the focus, other than from a pointer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Sought,
    WithTheTurn,
}

pub fn arrival() -> Option<Arrival> {
    let arrival = if IS_FOLLOWING_TURN.get() { Arrival::WithTheTurn } else { Arrival::Sought };
    is_focus_visible().then_some(arrival)
}

pub fn focused_pit() -> Option<Pit> {
    Pit::from_letter(document().active_element()?.get_attribute("data-pit")?.chars().next()?)
}

pub fn give(pit: Pit) {
    if let Some(button) = find(&format!("[data-pit={pit}]")) {
        move_focus(&button, FocusOptions::new());
    }
}

/// Brings the focus back to where it is now, unless the turn passes to the other row meanwhile.
pub fn bookmark() -> Callback<()> {
    let (pit, row) = (focused_pit(), find(OWN_PITS));
    Callback::from(move |()| match pit {
        Some(pit) if find(OWN_PITS) == row => give(pit),
        _ => enter_board(),
    })
}

/// To the person's first playable pit, or else to their first.
pub fn enter_board() {
    focus_own_row(true);
}

/// The turn has passed to the other row. Someone who is at the toolbar, say for undo, stays there.
pub fn follow_turn() {
    if find(&format!("#{ID}:focus-within")).is_some() {
        IS_FOLLOWING_TURN.set(true);
        // The page must not scroll under a finger.
        focus_own_row(is_focus_visible());
        IS_FOLLOWING_TURN.set(false);
    }
}

fn focus_own_row(scroll: bool) {
    if let Some(pit) = find(&format!("{OWN_PITS}:not([aria-disabled])")).or_else(|| find(OWN_PITS))
    {
        let options = FocusOptions::new();
        options.set_prevent_scroll(!scroll);
        move_focus(&pit, options);
    }
}

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}
