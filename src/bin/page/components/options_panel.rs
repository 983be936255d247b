use awale::play::{Action, Language, Speed, Switch};
use awale::text::{Label, phrasebook};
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
        name: phrasebook(language).label(Label::LanguageName).into(),
        lang: Some(language.code()),
        action: Action::ChooseLanguage(language),
    });
    let speeds = Speed::ALL.map(|speed| Alternative {
        value: speed.code().into(),
        name: text.speed_name(speed).into(),
        lang: None,
        action: Action::ChooseSpeed(speed),
    });
    html! {
        <>
            { radios(&view.dispatch, "language", text.label(Label::Language), &languages, view.app.language().code()) }
            { radios(&view.dispatch, "speed", text.label(Label::Speed), &speeds, view.app.speed().code()) }
            { toggle(view, Switch::Previews) }
            { toggle(view, Switch::Sounds) }
            { vibration::is_available().then(|| toggle(view, Switch::Vibration)) }
            <h3 class="group">{ text.label(Label::Accessibility) }</h3>
            { toggle(view, Switch::NumbersOnly) }
            { toggle(view, Switch::Confirm) }
            { toggle(view, Switch::Brief) }
            <section class="device">
                <h3>{ text.label(Label::DeviceHeading) }</h3>
                { device(view) }
                { update(view) }
            </section>
            <Data ..view.clone() />
        </>
    }
}
