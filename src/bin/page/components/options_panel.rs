use awale::play::{Action, Language, Speed, Switch};
use awale::text::{Label, phrasebook};
use yew::prelude::*;

use super::View;
use super::choice::{Alternative, Radios, Toggle};
use crate::vibration;

/// How the game is shown, heard and worded.
#[component]
pub fn OptionsPanel(view: &View) -> Html {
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
            <Radios
                name="language"
                label={text.label(Label::Language)}
                alternatives={languages.to_vec()}
                chosen={view.app.language().code().to_string()}
                dispatch={&view.dispatch}
            />
            <Radios
                name="speed"
                label={text.label(Label::Speed)}
                alternatives={speeds.to_vec()}
                chosen={view.app.speed().code().to_string()}
                dispatch={&view.dispatch}
            />
            <Toggle view={view.clone()} switch={Switch::Previews} />
            <Toggle view={view.clone()} switch={Switch::Sounds} />
            if vibration::is_available() {
                <Toggle view={view.clone()} switch={Switch::Vibration} />
            }
            <h3 class="group">{ text.label(Label::Accessibility) }</h3>
            for switch in [Switch::NumbersOnly, Switch::Confirm, Switch::Brief] {
                <Toggle key={switch as u8} view={view.clone()} {switch} />
            }
        </>
    }
}
