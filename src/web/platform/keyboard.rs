//! Noticing a keyboard, so that a finger is spared the advice about keys.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

use super::dom::find;

/// page.css shows the advice once the root has this attribute.
const IN_USE: &str = "data-keyboard";

/// Whoever has a mouse has a keyboard too. A phone's own keyboard sends keys only to a text field.
pub fn listen() {
    EventListener::new(&window(), "keydown", |_| {
        note_if(find(":is([type=text], [type=search], textarea):focus").is_none());
    })
    .forget();
    EventListener::new(&window(), "pointermove", |event| {
        note_if(event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse");
    })
    .forget();
}

fn note_if(is_in_use: bool) {
    if is_in_use {
        let _ = document_element().toggle_attribute_with_force(IN_USE, true);
    }
}
