use yew::prelude::*;

use crate::model::device::{Action, Device, Install};
use crate::text::tr;
use crate::web::context::{use_dispatch, use_text};

#[derive(PartialEq, Properties)]
pub struct OfflineStatusProps {
    pub device: Device,
}

/// Says whether the app works offline, and offers to try again or to install it.
#[component]
pub fn OfflineStatus(OfflineStatusProps { device }: &OfflineStatusProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let install = device.install().map(|way| match way {
        Install::Prompt => html! {
            <button type="button" onclick={dispatch.always(Action::Install)}>{ tr!(text, "install") }</button>
        },
        Install::ShareMenu => html! { <p>{ tr!(text, "install-on-ios") }</p> },
    });
    html! {
        <>
            <p>{ text.offline(device.offline()) }</p>
            if device.offers_retry() {
                <button type="button" onclick={dispatch.always(Action::RetryDownload)}>{ tr!(text, "offline-retry") }</button>
            }
            <>{ install }</>
        </>
    }
}
