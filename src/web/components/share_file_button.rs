use yew::prelude::*;

use super::Button;
use crate::model::{Action, FileType};
use crate::text::tr;
use crate::web::context::{use_dispatch, use_text};

#[derive(PartialEq, Properties)]
pub struct ShareFileButtonProps {
    pub file_type: FileType,
}

/// Shares the file that was refused, within the press that the share sheet requires.
#[component]
pub fn ShareFileButton(&ShareFileButtonProps { file_type }: &ShareFileButtonProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    html! {
        <Button label={tr!(text, "share-file")} on_press={dispatch.always(Action::ShareRefusedFile(file_type))} />
    }
}
