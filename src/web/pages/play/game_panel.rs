//! What to play and against whom, then the games played so far.

use yew::prelude::*;

use super::menus::Menus;
use super::panels::Panels;
use crate::model::SettingsAction;
use crate::model::game::{Opponent, Round, Tally};
use crate::model::play::Action;
use crate::model::store::{SET_ASIDE_LIMIT, Switch};
use crate::rules::{KalahSeeds, Rules, Variant};
use crate::text::tr;
use crate::web::components::{Button, Choice, Radios, Results, RulesRadios, Toggle};
use crate::web::context::{use_action, use_dispatch, use_text};

#[derive(PartialEq, Properties)]
pub struct GamePanelProps {
    pub variant: Variant,
    pub opponent: Opponent,
    pub set_aside: Vec<Round>,
    pub tally: Tally,
    pub panels: Panels,
}

#[component]
pub fn GamePanel(
    GamePanelProps { variant, opponent, set_aside, tally, panels }: &GamePanelProps,
) -> Html {
    let (text, dispatch, rules) = (use_text(), use_dispatch(), variant.rules());
    let on_change = use_action(|(switch, is_on)| SettingsAction::Set(switch, is_on));
    let seeds = KalahSeeds::ALL.map(|it| {
        Choice::new(
            it.per_pit(),
            it.per_pit().to_string(),
            dispatch.always(Action::ChooseKalahSeeds(it)),
        )
    });
    let opponents = Opponent::all().map(|it| {
        Choice::new(it.code(), text.opponent_name(it), dispatch.always(Action::ChooseOpponent(it)))
    });
    let set_aside_item = |(index, round)| {
        let id = AttrValue::from(format!("set-aside-{index}"));
        let on_press = panels.closer_then(dispatch.always(Action::BringBack(index)));
        html! {
            <li key={index}>
                <span id={&id}>{ text.round_summary(round) }</span>
                <Button label={tr!(text, "resume")} described_by={id.clone()} {on_press} />
            </li>
        }
    };
    html! {
        <>
            <RulesRadios legend={tr!(text, "choose-rules")} chosen={rules} on_choose={dispatch.with(Action::ChooseRules)} />
            if rules == Rules::Kalah {
                <Radios
                    group="seeds"
                    legend={tr!(text, "seeds-per-pit")}
                    choices={seeds.to_vec()}
                    chosen={variant.seeds_per_pit().to_string()}
                />
            }
            <Radios group="opponent" legend={tr!(text, "opponent")} choices={Vec::from_iter(opponents)} chosen={opponent.code()} />
            if *opponent == Opponent::Friend {
                <Toggle switch={Switch::FaceToFace} {on_change} />
            }
            <section class="set-aside" hidden={set_aside.is_empty()}>
                <h3>{ tr!(text, "games-set-aside") }</h3>
                <ul>{ for set_aside.iter().enumerate().map(set_aside_item) }</ul>
                <p hidden={set_aside.len() < SET_ASIDE_LIMIT}>{ tr!(text, "older-games") }</p>
            </section>
            <Menus {rules} panels={panels.clone()} />
            <Results tally={tally.clone()} heading="h3" />
        </>
    }
}
