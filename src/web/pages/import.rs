//! Importing records from a file, or from a pasted text.

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::study_layout::page_title;
use crate::model::Message;
use crate::model::import::{Action, ImportScreen};
use crate::record::SIZE_LIMIT;
use crate::text::tr;
use crate::web::components::{Button, Messages, RulesRadios};
use crate::web::context::{Dispatch, use_dispatch, use_text};
use crate::web::platform::files::ChosenFile;

/// The page does not respond while it imports, so for a text this long it first says why.
const LONG_BYTES: usize = 20_000;
/// The warning has this long to be drawn and spoken.
const WARNING_MILLIS: u32 = 250;

#[derive(PartialEq, Properties)]
pub struct ImportPageProps {
    pub screen: ImportScreen,
    pub messages: Vec<Message>,
}

#[component]
pub fn ImportPage(ImportPageProps { screen, messages }: &ImportPageProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let (file_input, text_area) = (use_node_ref(), use_node_ref());
    let choose_file = use_callback(file_input.clone(), |_: MouseEvent, input| {
        input.cast::<HtmlElement>().inspect(|input| input.click());
    });
    let import_file = use_callback(dispatch.clone(), |event: Event, dispatch| {
        let Some(file) = ChosenFile::of(event.target_unchecked_into(), SIZE_LIMIT + 1) else {
            return;
        };
        let dispatch = dispatch.clone();
        spawn_local(async move {
            let bytes = file.bytes().await;
            import(dispatch, bytes.as_ref().map_or(0, Vec::len), Action::File(bytes));
        });
    });
    // The text stays in its field and out of the state, since it may be megabytes long.
    let import_text =
        use_callback((dispatch.clone(), text_area.clone()), |(), (dispatch, area)| {
            let pasted =
                area.cast::<HtmlTextAreaElement>().map(|it| it.value()).unwrap_or_default();
            import(dispatch.clone(), pasted.len(), Action::Text(pasted));
        });
    html! {
        <div class="column-page">
            { page_title(&tr!(text, "import-tab")) }
            <p>{ tr!(text, "import-purpose") }</p>
            <button type="button" onclick={choose_file}>{ tr!(text, "choose-file") }</button>
            // Phones do not know the type of an `.ogn` file, and would hide it from a filter.
            <input ref={file_input} type="file" id="record-file" hidden=true onchange={import_file} />
            <label class="field">
                { tr!(text, "paste-game") }
                <textarea
                    ref={text_area}
                    id="record-text"
                    rows="6"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    placeholder="1. F f 2. B e"
                />
            </label>
            <Button class="primary" label={tr!(text, "import-pasted")} on_press={import_text} />
            <Messages messages={messages.clone()} />
            <RulesRadios
                legend={tr!(text, "assumed-rules")}
                chosen={screen.assumed_rules()}
                on_choose={dispatch.with(|rules| Action::AssumeRules(Some(rules)))}
                none={(tr!(text, "guess-rules"), dispatch.always(Action::AssumeRules(None)))}
            />
        </div>
    }
}

fn import(dispatch: Dispatch, bytes: usize, action: Action) {
    if !(LONG_BYTES..=SIZE_LIMIT).contains(&bytes) {
        return dispatch.send(action);
    }
    dispatch.send(Action::WarnOfWait);
    Timeout::new(WARNING_MILLIS, move || dispatch.send(action)).forget();
}
