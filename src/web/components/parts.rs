//! Making the first page a part at a time.
//!
//! The browser compiles each function at its first call, and all at once that would hold up a slow
//! phone for a quarter of a second.

use std::cell::{Cell, RefCell};

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::web::platform::{first_frame, schedule};

thread_local! {
    /// The root counts as one part.
    static PARTS_TO_MAKE: Cell<u8> = const { Cell::new(1) };
    static WHEN_MADE: RefCell<Option<Box<dyn FnOnce()>>> = const { RefCell::new(None) };
}

/// From now on each [`Part`] takes a task of its own. Once all are made, `then` is called, and later
/// parts are made at once.
pub fn make_in_parts(then: impl FnOnce() + 'static) {
    WHEN_MADE.set(Some(Box::new(then)));
}

#[hook]
pub fn use_root_part() {
    use_effect_with((), |()| finish_part());
}

#[component]
pub fn Part(ChildrenProps { children }: &ChildrenProps) -> Html {
    let is_due = use_state_eq(|| WHEN_MADE.with_borrow(Option::is_none));
    let was_put_off = *use_memo((), |()| {
        if !*is_due {
            PARTS_TO_MAKE.set(PARTS_TO_MAKE.get() + 1);
            let is_due = is_due.setter();
            schedule::in_next_task(move || is_due.set(true));
        }
        !*is_due
    });
    // By the time this runs, the parts inside this one have been counted. A part that is removed before
    // it is due, because the screen has changed, must not be waited for either.
    use_effect_with(*is_due, move |&is_due| {
        move || {
            if was_put_off && !is_due {
                finish_part();
            }
        }
    });
    once_due(*is_due, children)
}

/// The children are under the first screen, and are made once that has been drawn.
#[component]
pub fn BelowFold(ChildrenProps { children }: &ChildrenProps) -> Html {
    let is_due = use_state_eq(first_frame::is_drawn);
    use_memo((), |()| {
        let is_due = is_due.setter();
        first_frame::after(move || is_due.set(true));
    });
    once_due(*is_due, children)
}

fn finish_part() {
    if PARTS_TO_MAKE.replace(PARTS_TO_MAKE.get() - 1) == 1
        && let Some(then) = WHEN_MADE.take()
    {
        then();
    }
}

/// A component that renders nothing upsets Yew's reconciliation, so an element that is never laid out stands in.
fn once_due(is_due: bool, children: &Html) -> Html {
    if is_due {
        children.clone()
    } else {
        html! { <template /> }
    }
}
