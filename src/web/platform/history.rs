//! The page's address, and its entries in the browser's history.
//!
//! gloo's histories do not serve here. `HashHistory` rewrites fragments that are links or anchors, and
//! both keep an entry's state in memory, where a reload loses it.

use gloo::utils::{history, window};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use web_sys::ScrollRestoration;

/// What an entry remembers besides its address.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct EntryState {
    /// A panel or the rules are open over the game, so that Back closes them. This is their element's id.
    pub overlay: Option<String>,
    /// The page is reloading as a new version. The build that reads this is not the one that wrote it.
    pub is_updating: bool,
}

impl EntryState {
    pub fn over(id: &str) -> EntryState {
        EntryState { overlay: Some(id.into()), is_updating: false }
    }
}

/// Returns the address's fragment, without its `#`.
pub fn fragment() -> String {
    href().split_once('#').map(|(_, fragment)| fragment.into()).unwrap_or_default()
}

/// Returns the folder that the app is served from, such as `/games/awale/`.
pub fn folder() -> String {
    let path = window().location().pathname().unwrap_or_default();
    path[..path.rfind('/').map_or(0, |slash| slash + 1)].into()
}

pub fn folder_url() -> String {
    window().location().origin().unwrap_or_default() + &folder()
}

/// Returns a link for someone else, which leaves out this page's file name and query.
pub fn link_to(fragment: &str) -> String {
    format!("{}#{fragment}", folder_url())
}

/// If the browser refuses an entry, as Safari does after a hundred in a row, the screen still shows.
pub fn push(fragment: &str) {
    let _ = history().push_state_with_url(&JsValue::NULL, "", Some(&with_fragment(fragment)));
}

pub fn replace(fragment: &str) {
    let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&with_fragment(fragment)));
}

pub fn back() {
    let _ = history().back();
}

pub fn state() -> EntryState {
    history()
        .state()
        .ok()
        .and_then(|it| serde_wasm_bindgen::from_value(it).ok())
        .unwrap_or_default()
}

pub fn replace_state(state: &EntryState) {
    let _ = history().replace_state(&to_js(state), "");
}

/// Says whether the browser is to scroll the page as it was, on coming back to the current entry.
pub fn set_restores_scroll(restores: bool) {
    let mode = if restores { ScrollRestoration::Auto } else { ScrollRestoration::Manual };
    let _ = history().set_scroll_restoration(mode);
}

pub fn push_overlay(id: &str) {
    let _ = history().push_state(&to_js(&EntryState::over(id)), "");
}

/// Goes back from an overlay's entry, and returns whether the browser will. That takes a moment, so the
/// state is cleared at once: a second call would otherwise leave the app.
pub fn pop_overlay() -> bool {
    history().replace_state(&JsValue::NULL, "").is_ok() && history().back().is_ok()
}

fn to_js(state: &EntryState) -> JsValue {
    serde_wasm_bindgen::to_value(state).unwrap_or(JsValue::NULL)
}

fn href() -> String {
    window().location().href().unwrap_or_default()
}

fn with_fragment(fragment: &str) -> String {
    let href = href();
    let page = href.split('#').next().unwrap_or_default();
    if fragment.is_empty() { page.into() } else { format!("{page}#{fragment}") }
}
