//! How the game is shown, heard and worded, then what is kept on the device.

use yew::prelude::*;

use super::backup::BackupSection;
use super::device::{DeviceInfo, OfflineStatus};
use crate::model::SettingsAction;
use crate::model::board::Speed;
use crate::model::device::{self, UpdateOffer};
use crate::model::game::Announcement;
use crate::model::store::{Language, Switch};
use crate::rules::Rules;
use crate::text::tr;
use crate::web::components::{Choice, Radios, Toggle};
use crate::web::context::{use_action, use_dispatch, use_text};
use crate::web::platform::vibration;

#[derive(PartialEq, Properties)]
pub struct OptionsPanelProps {
    pub speed: Speed,
    pub device: DeviceInfo,
    pub rules: Rules,
}

#[component]
pub fn OptionsPanel(OptionsPanelProps { speed, device, rules }: &OptionsPanelProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let on_change = use_action(|(switch, is_on)| SettingsAction::Set(switch, is_on));
    // Each language goes by its own name, for someone who cannot read the current one.
    let languages = Language::ALL.map(|it| {
        Choice::new(it.code(), it.name(), dispatch.always(SettingsAction::ChooseLanguage(it)))
            .in_language(it.code())
    });
    let speeds = Speed::ALL.map(|it| {
        Choice::new(
            it.code(),
            text.speed_name(it),
            dispatch.always(SettingsAction::ChooseSpeed(it)),
        )
    });
    let toggle = |switch: Switch| html! { <Toggle {switch} on_change={&on_change} /> };
    html! {
        <>
            <Radios group="language" legend={tr!(text, "language")} choices={languages.to_vec()} chosen={device.language.code()} />
            <Radios group="speed" legend={tr!(text, "sowing-speed")} choices={speeds.to_vec()} chosen={speed.code()} />
            { toggle(Switch::Previews) }
            { toggle(Switch::Sounds) }
            if vibration::is_available() {
                { toggle(Switch::Vibration) }
            }
            <h3 class="group">{ tr!(text, "accessibility") }</h3>
            { toggle(Switch::NumbersOnly) }
            { toggle(Switch::Confirm) }
            { toggle(Switch::Brief) }
            <section class="device">
                <h3>{ tr!(text, "device-heading") }</h3>
                <OfflineStatus offline={device.offline} install={device.install} />
                if device.update != UpdateOffer::None {
                    <p>{ text.announcement(*rules, &Announcement::UpdateReady) }</p>
                    <button type="button" onclick={dispatch.always(device::Action::Update)}>{ tr!(text, "update") }</button>
                }
            </section>
            <BackupSection status={device.backup.clone()} is_saved={device.is_saved} />
        </>
    }
}
