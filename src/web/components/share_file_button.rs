use yew::prelude::*;

use super::Button;
use crate::model::{Action, FileType};
use crate::text::{Text, tr};
use crate::web::context::Dispatch;

/// Shares the file that was refused, within the press that the share sheet requires.
pub fn share_file_button(file_type: FileType, text: &Text, dispatch: &Dispatch) -> Html {
    html! {
        <Button label={tr!(text, "share-file")} on_press={dispatch.always(Action::ShareRefusedFile(file_type))} />
    }
}
