use yew::prelude::*;

use crate::model::device::{Action, Install, Offline};
use crate::text::tr;
use crate::web::context::{use_dispatch, use_text};

#[derive(PartialEq, Properties)]
pub struct OfflineStatusProps {
    pub offline: Offline,
    pub install: Option<Install>,
}

/// Says whether the app works offline, and how to install it.
#[component]
pub fn OfflineStatus(&OfflineStatusProps { offline, install }: &OfflineStatusProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let install = install.map(|way| match way {
        Install::Prompt => html! {
            <button type="button" onclick={dispatch.always(Action::Install)}>{ tr!(text, "install") }</button>
        },
        Install::ShareMenu => html! { <p>{ tr!(text, "install-on-ios") }</p> },
    });
    html! { <><p>{ text.offline(offline) }</p><>{ install }</></> }
}
