//! Exporting, importing and erasing everything.

use awale::play::{Action, BackupStatus};
use awale::text::tr;
use yew::prelude::*;

use crate::device::open_chosen_file;
use awale::ui::View;
use awale::ui::dom::{element, focus, on_leaving_click};

const IMPORT_ID: &str = "import";
const ERASE_ID: &str = "erase";
const FILE_ID: &str = "import-file";
const MESSAGE_ID: &str = "transfer";
const CANCEL_ID: &str = "cancel-transfer";
/// Android may not know that a `.json` file is JSON.
const FILE_TYPES: &str = ".json,application/json,text/plain,application/octet-stream";

#[component]
pub fn Data(view: &View) -> Html {
    let (text, transfer) = (view.text(), view.app.transfer());
    let dispatch = view.dispatch.clone();
    use_effect_with((), |()| move || dispatch.emit(Action::DropTransfer));

    let is_question = transfer.is_some_and(BackupStatus::is_question);
    let mut message = transfer.map(|it| text.backup_status(it)).unwrap_or_default();
    if matches!(transfer, Some(BackupStatus::Imported)) && view.app.storage_fault().is_some() {
        message = format!("{message} {}", tr!(text, "data-not-saved"));
    }
    let is_warning = is_question || matches!(transfer, Some(BackupStatus::Refused(_)));
    use_effect_with(message.clone(), move |message| {
        if let Some(shown) = element(MESSAGE_ID).filter(|_| !message.is_empty()) {
            shown.scroll_into_view();
        }
        if is_question {
            focus(CANCEL_ID);
        }
    });

    let (yes, back): (_, fn()) = match transfer {
        Some(BackupStatus::MayErase) => (tr!(text, "confirm-erase"), || focus(ERASE_ID)),
        _ => (tr!(text, "confirm-import"), || focus(IMPORT_ID)),
    };
    let answer = |action| on_leaving_click(back, view.sender(action));
    let button = |id: Option<&'static str>, label, onclick: Callback<MouseEvent>| {
        let question = (id == Some(CANCEL_ID)).then_some(MESSAGE_ID);
        html! { <button type="button" {id} aria-describedby={question} {onclick}>{ label }</button> }
    };
    let choose_file = Callback::from(|_| element(FILE_ID).into_iter().for_each(|it| it.click()));
    let dispatch = view.dispatch.clone();
    let open_file = move |event: Event| open_chosen_file(event.target(), dispatch.clone());
    html! {
        <section class="data">
            <h3>{ tr!(text, "data-heading") }</h3>
            <p>{ tr!(text, "data-purpose") }</p>
            <div class="buttons">
                { button(None, tr!(text, "export-data"), view.on_single_click(Action::Export)) }
                { button(Some(IMPORT_ID), tr!(text, "import-data"), choose_file) }
                { button(Some(ERASE_ID), tr!(text, "erase-data"), view.on_single_click(Action::Erase)) }
            </div>
            <input type="file" id={FILE_ID} accept={FILE_TYPES} hidden=true onchange={open_file} />
            <div class={if is_warning { "transfer warning" } else { "transfer" }} hidden={transfer.is_none()}>
                <p id={MESSAGE_ID}>{ message }</p>
                if is_question {
                    <div class="buttons">
                        { button(None, yes, answer(Action::ConfirmTransfer)) }
                        { button(Some(CANCEL_ID), tr!(text, "cancel"), answer(Action::DropTransfer)) }
                    </div>
                }
            </div>
        </section>
    }
}
