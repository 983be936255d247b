//! The files of this page's own build. Their folder bears its name, so no other build's can answer.

use gloo::net::http::{Request, Response};
use gloo::utils::{document_element, window};
use js_sys::{Promise, Reflect, WebAssembly};
use wasm_bindgen_futures::JsFuture;

use crate::model::store::Language;

/// Returns the build's name, which index.html has in the address of the wasm.
pub fn build_name() -> String {
    let wasm = document_element().get_attribute("data-wasm").unwrap_or_default();
    wasm.split('/').next().unwrap_or_default().into()
}

pub fn url(file: &str) -> String {
    format!("{}/{file}", build_name())
}

/// guard.js has already asked for the messages of the language that it gave the document.
pub async fn likely_messages() -> Option<(Language, String)> {
    let language = Language::from_tag(&document_element().get_attribute("lang")?)?;
    let fetched = Reflect::get(&window(), &"awaleTexts".into()).ok()?;
    Some((language, JsFuture::from(Promise::from(fetched)).await.ok()?.as_string()?))
}

/// Chromium keeps the code that it compiles beside the response that it came from. A first visit's came
/// from the network, so without this the next start would compile it all again.
pub async fn keep_compiled_code_with_cached_copy() {
    let response = window().fetch_with_str(&url("page.wasm"));
    let _ = JsFuture::from(WebAssembly::compile_streaming(&response)).await;
}

pub async fn fetch_messages(language: Language) -> Option<String> {
    fetch(&format!("locales/{}/messages.ftl", language.code())).await
}

pub async fn fetch_guide(language: Language) -> Option<String> {
    fetch(&format!("locales/{}/guide.txt", language.code())).await
}

async fn fetch(file: &str) -> Option<String> {
    Request::get(&url(file)).send().await.ok().filter(Response::ok)?.text().await.ok()
}
