//! What both programs ask of the device when they start, or before an action.

use gloo::utils::window;
use web_sys::Event;

use crate::play::{Language, Timestamp};

pub fn report_panics() {
    // Yew would replace a hook that was set through `std`.
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        // guard.js shows the message.
        let _ = Event::new("awale-panic").and_then(|event| window().dispatch_event(&event));
    }));
}

pub fn language() -> Language {
    Language::preferred(window().navigator().languages().iter().filter_map(|tag| tag.as_string()))
}

pub fn now() -> Timestamp {
    let date = js_sys::Date::new_0();
    Timestamp((date.get_time() / 1000.0 - date.get_timezone_offset() * 60.0) as u32)
}
