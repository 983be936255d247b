//! Telling guard.js that the app cannot go on, so that it shows its message.

use gloo::utils::window;
use web_sys::Event;

pub fn report_panics() {
    // Yew would replace a hook that was set through `std`.
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        raise("awale-panic");
    }));
}

pub fn report_failed_load() {
    raise("awale-failure");
}

fn raise(event: &str) {
    let _ = Event::new(event).and_then(|event| window().dispatch_event(&event));
}
