//! Exporting, importing and erasing everything.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::model::backup::{Action, BackupStatus};
use crate::model::store::save::FILE_LIMIT;
use crate::model::{ExportReport, FileType};
use crate::text::tr;
use crate::web::components::{Button, ShareFileButton};
use crate::web::context::{use_dispatch, use_text};
use crate::web::platform::dom::{element, focus};
use crate::web::platform::files::ChosenFile;

const IMPORT_ID: &str = "import";
const ERASE_ID: &str = "erase";
const FILE_ID: &str = "import-file";
const MESSAGE_ID: &str = "transfer";
const CANCEL_ID: &str = "cancel-transfer";
/// Android may not know that a `.json` file is JSON.
const FILE_TYPES: &str = ".json,application/json,text/plain,application/octet-stream";
/// A byte-order mark does not count towards a file's limit.
const MOST_BYTES: usize = FILE_LIMIT + 4;

#[derive(PartialEq, Properties)]
pub struct BackupSectionProps {
    pub status: Option<BackupStatus>,
    pub is_saved: bool,
}

#[component]
pub fn BackupSection(BackupSectionProps { status, is_saved }: &BackupSectionProps) -> Html {
    let (text, dispatch, status) = (use_text(), use_dispatch(), status.as_ref());
    // Closing the panel answers no to a question.
    let dismiss = dispatch.always(Action::Dismiss);
    use_effect_with((), |()| move || dismiss.emit(()));

    let is_question = status.is_some_and(BackupStatus::is_question);
    let is_unsaved = status == Some(&BackupStatus::Exported(ExportReport::Refused));
    let is_warning = is_question || is_unsaved || matches!(status, Some(BackupStatus::Refused(_)));
    let mut message = status.map(|it| text.backup_status(it)).unwrap_or_default();
    if status == Some(&BackupStatus::Imported) && !is_saved {
        message = format!("{message} {}", tr!(text, "data-not-saved"));
    }
    use_effect_with(message.clone(), move |message| {
        element(MESSAGE_ID).filter(|_| !message.is_empty()).inspect(|it| it.scroll_into_view());
        if is_question {
            focus(CANCEL_ID);
        }
    });

    let (yes, asker) = match status {
        Some(BackupStatus::MayErase) => (tr!(text, "confirm-erase"), ERASE_ID),
        _ => (tr!(text, "confirm-import"), IMPORT_ID),
    };
    let on_leave = Callback::from(move |()| focus(asker));
    let choose_file = |_| element(FILE_ID).into_iter().for_each(|it| it.click());
    let open_file = use_callback(dispatch.clone(), |event: Event, dispatch| {
        let Some(file) = ChosenFile::of(event.target_unchecked_into(), MOST_BYTES) else { return };
        let dispatch = dispatch.clone();
        spawn_local(async move { dispatch.send(Action::OpenFile(file.text().await)) });
    });
    html! {
        <section class="data">
            <h3>{ tr!(text, "data-heading") }</h3>
            <p>{ tr!(text, "data-purpose") }</p>
            <div class="buttons">
                <Button label={tr!(text, "export-data")} on_press={dispatch.always(Action::Export)} />
                <button type="button" id={IMPORT_ID} onclick={choose_file}>{ tr!(text, "import-data") }</button>
                <Button id={ERASE_ID} label={tr!(text, "erase-data")} on_press={dispatch.always(Action::AskToErase)} />
            </div>
            <input type="file" id={FILE_ID} accept={FILE_TYPES} hidden=true onchange={open_file} />
            <div class={classes!("transfer", is_warning.then_some("warning"))} hidden={status.is_none()}>
                <p id={MESSAGE_ID}>{ message }</p>
                if is_unsaved {
                    <ShareFileButton file_type={FileType::Backup} />
                }
                if is_question {
                    <div class="buttons">
                        <Button label={yes} on_press={dispatch.always(Action::Confirm)} on_leave={on_leave.clone()} />
                        <Button
                            id={CANCEL_ID}
                            label={tr!(text, "cancel")}
                            described_by={MESSAGE_ID}
                            on_press={dispatch.always(Action::Dismiss)}
                            {on_leave}
                        />
                    </div>
                }
            </div>
        </section>
    }
}
