//! Gives the library's importer the text or the file that came with a request.

use awale::importer::{read_file, read_text};
use awale::protocol::{ImportReply, Reply};
use awale::rules::RuleSet;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::FileReaderSync;

use crate::reply;

/// This does not yield, since the page cancels an import by terminating its worker.
pub fn import(content: &JsValue, rules: Option<RuleSet>) {
    let send = |it| reply(&Reply::Import(it));
    if let Some(text) = content.as_string() {
        return read_text(&text, rules, send);
    }
    match FileReaderSync::new().and_then(|it| it.read_as_array_buffer(content.unchecked_ref())) {
        Ok(buffer) => read_file(&Uint8Array::new(&buffer).to_vec(), rules, send),
        Err(_) => send(ImportReply::Unreadable),
    }
}
