use awale::play::{Action, Language, Opponent};
use awale::rules::{KalahSeeds, Rules};
use awale::text::{Label, phrasebook};
use yew::prelude::*;

use super::View;
use super::choice::{Alternative, Menu, Radios};

/// The game and the opponent.
#[component]
pub fn Settings(view: &View) -> Html {
    let (text, profile) = (view.text(), view.app.profile());
    let alternative = |value, name, action| Alternative { value, name, lang: None, action };
    let games = Rules::ALL.map(|rules| {
        alternative(rules.code().into(), text.rules_name(rules).into(), Action::ChooseRules(rules))
    });
    let seeds = KalahSeeds::ALL.map(|seeds| {
        let number = seeds.per_pit().to_string();
        alternative(number.clone(), number, Action::ChooseKalahSeeds(seeds))
    });
    let opponents = Opponent::all().map(|opponent| {
        alternative(opponent.code(), text.opponent_name(opponent), Action::ChooseOpponent(opponent))
    });
    html! {
        <div class="settings">
            <Radios
                name="rules"
                label={text.label(Label::Rules)}
                alternatives={games.to_vec()}
                chosen={view.rules().code().to_string()}
                dispatch={&view.dispatch}
            />
            if view.rules() == Rules::Kalah {
                <Menu
                    name="seeds"
                    label={text.label(Label::KalahSeeds)}
                    alternatives={seeds.to_vec()}
                    chosen={profile.variant().seeds_per_pit().to_string()}
                    dispatch={&view.dispatch}
                />
            }
            <Menu
                name="opponent"
                label={text.label(Label::Opponent)}
                alternatives={opponents.collect::<Vec<_>>()}
                chosen={profile.opponent().code()}
                dispatch={&view.dispatch}
            />
        </div>
    }
}

/// Each language goes by its own name, for someone who cannot read the current one.
#[component]
pub fn LanguageChoice(view: &View) -> Html {
    let languages = Language::ALL.map(|language| Alternative {
        value: language.code().into(),
        name: phrasebook(language).label(Label::LanguageName).into(),
        lang: Some(language.code()),
        action: Action::ChooseLanguage(language),
    });
    html! {
        <Menu
            name="language"
            label={view.text().label(Label::Language)}
            alternatives={languages.to_vec()}
            chosen={view.app.language().code().to_string()}
            dispatch={&view.dispatch}
        />
    }
}
