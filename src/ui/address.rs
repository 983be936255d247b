//! The page's address.

use crate::play::is_link;
use gloo::utils::{document, history, window};
use wasm_bindgen::JsValue;

/// The fragment, if it is a link. It is removed from the address, so a reload continues the game.
pub fn take_link() -> Option<String> {
    let address = window().location().href().ok()?;
    let (page, fragment) = address.split_once('#').filter(|(_, fragment)| is_link(fragment))?;
    // If the browser refuses, the link still opens.
    let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(page));
    Some(fragment.into())
}

/// The browser looked for the anchor before the page was drawn.
pub fn scroll_to_anchor() {
    let fragment = window().location().hash().unwrap_or_default();
    if let Some(anchor) = fragment.strip_prefix('#').and_then(|id| document().get_element_by_id(id))
    {
        anchor.scroll_into_view();
    }
}

/// The folder that the app is served from, such as `/games/awale/`.
pub fn folder() -> String {
    let path = window().location().pathname().unwrap_or_default();
    path[..path.rfind('/').map_or(0, |slash| slash + 1)].into()
}

/// Where the notices and the board are.
pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
