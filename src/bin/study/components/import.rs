use awale::record::SIZE_LIMIT;
use awale::study::{Action, Screen};
use awale::text::tr;
use awale::ui::dom::{element, on_single_click};
use awale::ui::script::read_chosen_file;
use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::messages::messages;
use super::{Desk, title};

const FILE_ID: &str = "record-file";
const TEXT_ID: &str = "record-text";
/// The page does not respond while it imports, so for a text this long it first says why.
const LONG_BYTES: usize = 20_000;
/// For that to be drawn and spoken.
const WARNING_MILLIS: u32 = 250;

pub fn import(desk: &Desk) -> Html {
    let text = desk.text();
    let choose_file = Callback::from(|_| element(FILE_ID).into_iter().for_each(|it| it.click()));
    let dispatch = desk.runtime.dispatch.clone();
    let open_file = move |event: Event| {
        let dispatch = dispatch.clone();
        let hear = move |content: JsValue| {
            let bytes = content.is_object().then(|| js_sys::Uint8Array::new(&content).to_vec());
            begin(&dispatch, bytes.as_ref().map_or(0, Vec::len), Action::ImportFile(bytes));
        };
        let hear = Closure::<dyn Fn(JsValue)>::new(hear).into_js_value();
        // Enough to tell that a file is too large, without reading it all.
        read_chosen_file(event.target(), SIZE_LIMIT + 1, false, hear);
    };
    // The text stays in its field, since it may be megabytes long.
    let pasted = || element(TEXT_ID).map(|it| it.unchecked_into::<HtmlTextAreaElement>().value());
    let dispatch = desk.runtime.dispatch.clone();
    let import = Callback::from(move |()| {
        let text = pasted().unwrap_or_default();
        begin(&dispatch, text.len(), Action::ImportText(text));
    });
    let (legend, any) = (tr!(text, "assumed-rules"), tr!(text, "guess-rules"));
    html! {
        <div class="sheet">
            { title(text.screen_name(Screen::Import)) }
            <p>{ tr!(text, "import-purpose") }</p>
            <button type="button" onclick={choose_file}>{ tr!(text, "choose-file") }</button>
            // Phones do not know the type of an `.ogn` file, and would hide it from a filter.
            <input type="file" id={FILE_ID} hidden=true onchange={open_file} />
            <label class="field">
                { tr!(text, "paste-game") }
                <textarea id={TEXT_ID} rows="6" spellcheck="false" autocapitalize="off" autocomplete="off" placeholder="1. F f 2. B e" />
            </label>
            <button type="button" class="primary" onclick={on_single_click(import)}>{ tr!(text, "import-pasted") }</button>
            { messages(desk, |_| true) }
            { desk.rules_radios(legend, Some(any), desk.study.assumed_rules(), Action::AssumeRules) }
        </div>
    }
}

fn begin(dispatch: &Callback<Action>, bytes: usize, import: Action) {
    if !(LONG_BYTES..=SIZE_LIMIT).contains(&bytes) {
        return dispatch.emit(import);
    }
    dispatch.emit(Action::AwaitImport);
    let dispatch = dispatch.clone();
    Timeout::new(WARNING_MILLIS, move || dispatch.emit(import)).forget();
}
