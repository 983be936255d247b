use awale::play::{Action, Opponent, Switch};
use awale::rules::{KalahSeeds, Rules};
use awale::text::Label;
use yew::prelude::*;

use super::choice::{Alternative, Radios, Toggle};
use super::panel::PanelProps;
use super::results::Results;
use super::set_aside::SetAside;

/// What to play and against whom, then the games played so far.
#[component]
pub fn GamePanel(PanelProps { view, panels }: &PanelProps) -> Html {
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
        <>
            <Radios
                name="rules"
                label={text.label(Label::Rules)}
                alternatives={games.to_vec()}
                chosen={view.rules().code().to_string()}
                dispatch={&view.dispatch}
            />
            if view.rules() == Rules::Kalah {
                <Radios
                    name="seeds"
                    label={text.label(Label::KalahSeeds)}
                    alternatives={seeds.to_vec()}
                    chosen={profile.variant().seeds_per_pit().to_string()}
                    dispatch={&view.dispatch}
                />
            }
            <Radios
                name="opponent"
                label={text.label(Label::Opponent)}
                alternatives={opponents.collect::<Vec<_>>()}
                chosen={profile.opponent().code()}
                dispatch={&view.dispatch}
            />
            if profile.opponent() == Opponent::Friend {
                <Toggle view={view.clone()} switch={Switch::FaceToFace} />
            }
            <SetAside view={view.clone()} panels={panels.clone()} />
            <Results ..view.clone() />
        </>
    }
}
