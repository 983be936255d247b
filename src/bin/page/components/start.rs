//! The first drawing of the page.
//!
//! The browser compiles each function at its first call, and all at once that would hold up a slow
//! phone for a quarter of a second. So the page is made out of sight, a part in each task, and then
//! takes the place of the HTML's empty board.

use std::cell::Cell;

use yew::html::ChildrenProps;
use yew::prelude::*;

use super::dom::element;
use crate::script::in_next_task;

pub const ROOT_ID: &str = "app";

thread_local! {
    static PARTS_TO_MAKE: Cell<u8> = const { Cell::new(0) };
}

/// Its children are made in a task of their own.
#[component]
pub fn Part(ChildrenProps { children }: &ChildrenProps) -> Html {
    let is_due = use_state_eq(|| false);
    use_memo((), |()| {
        PARTS_TO_MAKE.set(PARTS_TO_MAKE.get() + 1);
        let is_due = is_due.setter();
        in_next_task(move || is_due.set(true));
    });
    // By then, the parts inside this one have been counted.
    use_effect_with(*is_due, |&is_due| {
        if is_due && PARTS_TO_MAKE.replace(PARTS_TO_MAKE.get() - 1) == 1 {
            element("loading").into_iter().for_each(|loading| loading.remove());
            element(ROOT_ID).into_iter().for_each(|root| root.set_hidden(false));
        }
    });
    // A component that renders nothing upsets Yew's reconciliation.
    if *is_due {
        children.clone()
    } else {
        html! { <g /> }
    }
}
