//! The page: Yew components over the app's state, and the browser services that its effects need.

mod address;
mod announcer;
mod build;
mod components;
mod computer;
mod device;
mod runtime;
mod script;
mod speaker;
mod storage;
mod vibration;

use gloo::utils::window;
use runtime::Runtime;
use web_sys::Event;

fn main() {
    // Yew would replace a hook that was set through `std`.
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        // guard.js shows the message.
        let _ = Event::new("awale-panic").and_then(|event| window().dispatch_event(&event));
    }));
    components::start(Runtime::start());
}
