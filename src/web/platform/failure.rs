//! Telling guard.js that the app cannot go on, so that it shows its message.

use gloo::utils::window;
use web_sys::Event;

/// A panic needs no report: it is a trap, which guard.js hears by itself.
pub fn report_failed_load() {
    let _ = Event::new("awale-failure").and_then(|event| window().dispatch_event(&event));
}
