//! Pasting a link, since iOS opens a tapped one in Safari and not in the installed app.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlInputElement};
use yew::prelude::*;

use super::panels::Panels;
use crate::model::Action;
use crate::text::{Text, tr};
use crate::web::context::Dispatch;
use crate::web::platform::dom::element;

const FIELD_ID: &str = "pasted-link";

/// What is pasted opens at once. The button is for a text that comes some other way.
pub fn paste_panel(text: &Text, dispatch: &Dispatch, panels: &Panels) -> Html {
    let (dispatch, panels) = (dispatch.clone(), panels.clone());
    let open = Callback::from(move |pasted: Option<String>| {
        let Some(pasted) = pasted else { return };
        panels.closer_to_board(dispatch.always(Action::OpenPasted(pasted))).emit(());
    });
    let onpaste = open.reform(|event: Event| {
        event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/plain").ok()
    });
    let onsubmit = open.reform(|event: SubmitEvent| {
        event.prevent_default();
        Some(element(FIELD_ID)?.unchecked_into::<HtmlInputElement>().value())
    });
    html! {
        <form class="stack" {onsubmit}>
            <label class="field">
                { tr!(text, "paste-link-field") }
                <input type="text" id={FIELD_ID} autocomplete="off" {onpaste} />
            </label>
            <button class="action primary">{ tr!(text, "open-link") }</button>
        </form>
    }
}
