//! The first drawing of the page.
//!
//! The browser compiles each function at its first call, and all at once that would hold up a slow
//! phone for a quarter of a second. So the page is made out of sight, a part in each task, and then
//! takes the place of the HTML's empty board. What is under the first screen comes after that.

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::document;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::dom::element;
use super::{Page, PageProps};
use crate::runtime::Runtime;
use crate::script::{after_drawing, begin_drawing, in_next_task};

thread_local! {
    static PARTS_TO_MAKE: Cell<u8> = const { Cell::new(0) };
    /// Outside the document until then. If it were only hidden, Chromium could leave its container
    /// queries deaf to the size of the text.
    static ROOT: Element = document().create_element("div").unwrap_throw();
}

pub fn start(runtime: Rc<Runtime>) {
    in_next_task(move || {
        let (root, props) = (ROOT.with(Element::clone), PageProps { runtime: Rc::clone(&runtime) });
        root.set_id("app");
        yew::Renderer::<Page>::with_root_and_props(root, props).render();
    });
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
            let loading = element("loading").expect("index.html has #loading");
            ROOT.with(|root| loading.replace_with_with_node_1(root)).unwrap_throw();
            begin_drawing();
        }
    });
    once_due(*is_due, children)
}

/// Its children are under the first screen, and are made once that has been drawn.
#[component]
pub fn BelowFold(ChildrenProps { children }: &ChildrenProps) -> Html {
    let is_due = use_state_eq(|| false);
    use_memo((), |()| {
        let is_due = is_due.setter();
        after_drawing(move || is_due.set(true));
    });
    once_due(*is_due, children)
}

fn once_due(is_due: bool, children: &Html) -> Html {
    // A component that renders nothing upsets Yew's reconciliation.
    if is_due {
        children.clone()
    } else {
        html! { <g /> }
    }
}
