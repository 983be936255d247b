//! Hearing from the scripts in `src/js/`, which hold what is long to say in wasm: mostly promises.

use wasm_bindgen::prelude::*;
use web_sys::EventTarget;

/// A function that a script calls with a text, or with nothing. It is freed with its last reference.
pub fn callback(hear: impl Fn(Option<String>) + 'static) -> JsValue {
    Closure::<dyn Fn(JsValue)>::new(move |text: JsValue| hear(text.as_string())).into_js_value()
}

#[wasm_bindgen(raw_module = "drawing.js")]
extern "C" {
    #[wasm_bindgen(js_name = beginDrawing)]
    pub fn begin_drawing();
    #[wasm_bindgen(js_name = afterDrawing)]
    fn call_after_drawing(then: JsValue);
    #[wasm_bindgen(js_name = nextTask)]
    fn call_in_next_task(then: JsValue);
}

#[wasm_bindgen(raw_module = "files.js")]
extern "C" {
    pub fn download(text: &str, extension: &str);
    #[wasm_bindgen(js_name = readChosenFile)]
    pub fn read_chosen_file(
        input: Option<EventTarget>,
        most_bytes: usize,
        as_text: bool,
        then: JsValue,
    );
}

/// For what the first sight of the board does not need.
pub fn after_drawing(then: impl Fn() + 'static) {
    call_after_drawing(callback(move |_| then()));
}

pub fn in_next_task(then: impl Fn() + 'static) {
    call_in_next_task(callback(move |_| then()));
}
