use yew::prelude::*;

use super::{Button, share_file_button};
use crate::model::{Action, ExportReport, FileType, Notice, backup};
use crate::text::tr;
use crate::web::context::{use_dispatch, use_text};

#[derive(PartialEq, Properties)]
pub struct NoticesProps {
    pub notices: Vec<Notice>,
    /// A notice that offers an export shows what came of it.
    pub export: Option<ExportReport>,
    pub on_close: Callback<Notice>,
    /// This moves the focus before a notice goes.
    pub on_leave: Callback<()>,
    /// These follow the notices.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Notices(
    NoticesProps { notices, export, on_close, on_leave, children }: &NoticesProps,
) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    html! {
        <div class="notices">
            for (index, notice) in notices.iter().enumerate() {
                <div key={index} class={classes!("notice", matches!(notice, Notice::Storage(_) | Notice::OtherHistory { .. }).then_some("two-buttons"))}>
                    <p>
                        { text.notice(notice) }
                        if let Some(report) = export.filter(|_| notice.offers_export()) {
                            { " " }{ text.export_report(report) }
                        }
                    </p>
                    if notice.offers_export() && *export == Some(ExportReport::Refused) {
                        { share_file_button(FileType::Backup, &text, &dispatch) }
                    } else if notice.offers_export() {
                        <Button label={tr!(text, "export-data")} on_press={dispatch.always(backup::Action::Export)} />
                    } else if let Notice::OtherHistory { link, .. } = notice {
                        <Button label={tr!(text, "take-link")} on_press={dispatch.always(Action::OverruleGame(link.clone()))} on_leave={on_leave.clone()} />
                    }
                    if *notice != Notice::Unsaved {
                        <Button
                            label={if notice.offers_retry() { tr!(text, "try-again") } else { tr!(text, "close") }}
                            on_press={let notice = notice.clone(); on_close.reform(move |()| notice.clone())}
                            on_leave={on_leave.clone()}
                        />
                    }
                </div>
            }
            { children.clone() }
        </div>
    }
}
