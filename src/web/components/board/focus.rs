//! Reads and moves the keyboard focus among the pits.

use std::cell::Cell;

use gloo::utils::document;
use yew::Callback;

use super::ID;
use crate::rules::Pit;
use crate::web::platform::dom::{find, is_focus_visible, move_focus};

const OWN_PITS: &str = "[data-pit][tabindex='0']";

thread_local! {
    /// This is true while `follow_turn` moves the focus, since a focus event does not tell who caused it.
    static IS_FOLLOWING_TURN: Cell<bool> = const { Cell::new(false) };
}

/// How a pit got the focus, other than from a pointer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FocusCause {
    Sought,
    WithTheTurn,
}

pub fn focus_cause() -> Option<FocusCause> {
    let cause = if IS_FOLLOWING_TURN.get() { FocusCause::WithTheTurn } else { FocusCause::Sought };
    is_focus_visible().then_some(cause)
}

pub fn focused_pit() -> Option<Pit> {
    Pit::from_letter(document().active_element()?.get_attribute("data-pit")?.chars().next()?)
}

pub fn focus_pit(pit: Pit) {
    if let Some(button) = find(&format!("[data-pit={pit}]")) {
        move_focus(&button, true);
    }
}

/// Returns a callback that gives the focus back to the pit that has it now. If no pit has it, or
/// the turn passes to the other row meanwhile, the callback calls `enter_board` instead.
pub fn save_focus() -> Callback<()> {
    let (pit, row) = (focused_pit(), find(OWN_PITS));
    Callback::from(move |()| match pit {
        Some(pit) if find(OWN_PITS) == row => focus_pit(pit),
        _ => enter_board(),
    })
}

/// Focuses the person's first playable pit, or else their first pit.
pub fn enter_board() {
    focus_own_row(true);
}

/// Moves the focus to the row that now has the turn. Someone who is at the toolbar, say for undo, stays there.
pub fn follow_turn() {
    if find(&format!("#{ID}:focus-within")).is_some() {
        IS_FOLLOWING_TURN.set(true);
        // The page must not scroll under a finger.
        focus_own_row(is_focus_visible());
        IS_FOLLOWING_TURN.set(false);
    }
}

fn focus_own_row(may_scroll: bool) {
    if let Some(pit) = find(&format!("{OWN_PITS}:not([aria-disabled])")).or_else(|| find(OWN_PITS))
    {
        move_focus(&pit, may_scroll);
    }
}
