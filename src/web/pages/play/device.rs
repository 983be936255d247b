//! How the app stands on this device.

use yew::prelude::*;

use crate::model::App;
use crate::model::backup::BackupStatus;
use crate::model::device::{Action, Install, Offline, UpdateOffer};
use crate::model::store::Language;
use crate::text::tr;
use crate::web::context::{use_dispatch, use_text};

/// What the game's page shows that is about the device, and not about the game.
#[derive(Clone, PartialEq)]
pub struct DeviceInfo {
    pub language: Language,
    pub offline: Offline,
    pub install: Option<Install>,
    pub update: UpdateOffer,
    pub backup: Option<BackupStatus>,
    pub is_saved: bool,
}

impl DeviceInfo {
    pub fn of(app: &App) -> DeviceInfo {
        DeviceInfo {
            language: app.language(),
            offline: app.device().offline(),
            install: app.device().install(),
            update: app.update_offer(),
            backup: app.backup_status().cloned(),
            is_saved: app.storage_fault().is_none(),
        }
    }
}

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
