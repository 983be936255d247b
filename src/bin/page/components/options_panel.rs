use awale::play::{Action, Language, Speed, Switch};
use awale::text::tr;
use yew::prelude::*;

use super::data::Data;
use super::device::{device, update};
use awale::ui::View;
use awale::ui::choice::{Alternative, radios, toggle};
use awale::ui::vibration;

/// How the game is shown, heard and worded, then what is kept on the device.
pub fn options_panel(view: &View) -> Html {
    let text = view.text();
    // Each language goes by its own name, for someone who cannot read the current one.
    let languages = Language::ALL.map(|language| Alternative {
        value: language.code().into(),
        name: language.name().into(),
        lang: Some(language.code()),
        action: Action::ChooseLanguage(language),
    });
    let speeds = Speed::ALL.map(|speed| Alternative {
        value: speed.code().into(),
        name: text.speed_name(speed),
        lang: None,
        action: Action::ChooseSpeed(speed),
    });
    html! {
        <>
            { radios(&view.dispatch, "language", tr!(text, "language"), &languages, view.app.language().code()) }
            { radios(&view.dispatch, "speed", tr!(text, "sowing-speed"), &speeds, view.app.speed().code()) }
            { toggle(view, Switch::Previews) }
            { toggle(view, Switch::Sounds) }
            { vibration::is_available().then(|| toggle(view, Switch::Vibration)) }
            <h3 class="group">{ tr!(text, "accessibility") }</h3>
            { toggle(view, Switch::NumbersOnly) }
            { toggle(view, Switch::Confirm) }
            { toggle(view, Switch::Brief) }
            <section class="device">
                <h3>{ tr!(text, "device-heading") }</h3>
                { device(view) }
                { update(view) }
            </section>
            <Data ..view.clone() />
        </>
    }
}
