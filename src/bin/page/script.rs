//! Hearing from the scripts in `src/js/`, which hold what is long to say in wasm: mostly promises.

use wasm_bindgen::prelude::*;

/// A function that a script calls with a text, or with nothing. It is freed with its last reference.
pub fn callback(hear: impl Fn(Option<String>) + 'static) -> JsValue {
    Closure::<dyn Fn(JsValue)>::new(move |text: JsValue| hear(text.as_string())).into_js_value()
}
