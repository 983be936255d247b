//! Short vibrations, where the browser offers them. Safari does not.

use gloo::utils::window;

use crate::model::board::Cue;

pub fn is_available() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"vibrate".into()).unwrap_or(false)
}

pub fn vibrate(cue: Cue) {
    let millis = match cue {
        Cue::Drop => return,
        Cue::Lift => 10,
        Cue::Capture => 25,
        Cue::LowTime | Cue::End => 70,
    };
    if is_available() {
        window().navigator().vibrate_with_duration(millis);
    }
}
