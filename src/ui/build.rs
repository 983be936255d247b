//! The files of this page's own build.

use wasm_bindgen::prelude::*;

use crate::ui::script::callback;

#[wasm_bindgen(raw_module = "build.js")]
extern "C" {
    #[wasm_bindgen(js_name = buildFile)]
    pub fn address(name: &str) -> String;
    #[wasm_bindgen(js_name = fetchText)]
    fn fetch_text(name: &str, then: JsValue);
}

/// `then` gets `None` if the file does not arrive.
pub fn fetch(name: &str, then: impl Fn(Option<String>) + 'static) {
    fetch_text(name, callback(then));
}
