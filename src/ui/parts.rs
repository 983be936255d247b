//! Making a page a part at a time.
//!
//! The browser compiles each function at its first call, and all at once that would hold up a slow
//! phone for a quarter of a second.

use std::cell::Cell;

use yew::html::ChildrenProps;
use yew::prelude::*;

use super::script::in_next_task;

thread_local! {
    static PARTS_TO_MAKE: Cell<u8> = const { Cell::new(0) };
    static WHEN_MADE: Cell<Option<fn()>> = const { Cell::new(None) };
}

/// Until `then` is called, once all its parts are made, each takes a task of its own.
pub fn make_in_parts(then: fn()) {
    WHEN_MADE.set(Some(then));
}

#[component]
pub fn Part(ChildrenProps { children }: &ChildrenProps) -> Html {
    let is_due = use_state_eq(|| WHEN_MADE.get().is_none());
    let was_put_off = *use_memo((), |()| {
        if !*is_due {
            PARTS_TO_MAKE.set(PARTS_TO_MAKE.get() + 1);
            let is_due = is_due.setter();
            in_next_task(move || is_due.set(true));
        }
        !*is_due
    });
    // By then, the parts inside this one have been counted.
    use_effect_with(*is_due && was_put_off, |&is_made| {
        if is_made && PARTS_TO_MAKE.replace(PARTS_TO_MAKE.get() - 1) == 1 {
            WHEN_MADE.take().inspect(|then| then());
        }
    });
    once_due(*is_due, children)
}

pub fn once_due(is_due: bool, children: &Html) -> Html {
    // A component that renders nothing upsets Yew's reconciliation.
    if is_due {
        children.clone()
    } else {
        html! { <g /> }
    }
}
