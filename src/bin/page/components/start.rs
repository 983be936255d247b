//! The first drawing of the page. It is made out of sight, and then takes the place of the HTML's
//! empty board. What is under the first screen comes after that.

use std::rc::Rc;

use awale::ui::RootProps;
use awale::ui::dom::element;
use awale::ui::parts::{make_in_parts, once_due};
use awale::ui::script::{after_drawing, begin_drawing, in_next_task};
use gloo::utils::document;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::Page;
use crate::runtime::Runtime;

thread_local! {
    /// Outside the document until then. If it were only hidden, Chromium could leave its container
    /// queries deaf to the size of the text.
    static ROOT: Element = document().create_element("div").unwrap_throw();
}

pub fn start(runtime: Rc<Runtime>) {
    make_in_parts(|| {
        let loading = element("loading").expect("index.html has #loading");
        ROOT.with(|root| loading.replace_with_with_node_1(root)).unwrap_throw();
        begin_drawing();
    });
    in_next_task(move || {
        let (root, props) = (ROOT.with(Element::clone), RootProps { runtime: Rc::clone(&runtime) });
        root.set_id("app");
        yew::Renderer::<Page>::with_root_and_props(root, props).render();
    });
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
