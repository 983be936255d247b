//! The page: Yew components over the app's state, and the browser services that its effects need.

mod address;
mod announcer;
mod components;
mod computer;
mod runtime;
mod speaker;
mod storage;
mod vibration;

use gloo::utils::document;

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        if let Some(failure) = document().get_element_by_id("failure") {
            let _ = failure.remove_attribute("hidden");
        }
    }));
    let root = document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<components::Page>::with_root(root).render();
}
