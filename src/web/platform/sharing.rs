//! Giving a link away. Its game is in the fragment, which no server sees.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, ShareData};

// The bindings of web-sys would throw in a browser that lacks these.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &ShareData) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// Returns whether the sheet opened, even if the person then closed it.
pub async fn open_share_sheet(link: &str) -> bool {
    let data = ShareData::new();
    data.set_url(link);
    let Ok(sharing) = share(&data) else { return false };
    let was_closed = |error: JsValue| {
        error.dyn_ref::<DomException>().is_some_and(|it| it.name() == "AbortError")
    };
    JsFuture::from(sharing).await.map_or_else(was_closed, |_| true)
}

/// Returns whether the link is on the clipboard.
pub async fn copy(link: &str) -> bool {
    let Ok(copying) = write_text(link) else { return false };
    JsFuture::from(copying).await.is_ok()
}
