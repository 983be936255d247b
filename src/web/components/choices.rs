//! Native form controls: radio buttons and switches.

use yew::prelude::*;

use crate::model::store::Switch;
use crate::rules::{RuleSet, Rules};
use crate::text::{Text, tr};
use crate::web::context::{use_settings, use_text};

#[derive(Clone, PartialEq)]
pub struct Choice {
    value: String,
    /// The face is the choice's name, which may come with a picture.
    face: Html,
    /// The language of the name is given where it is not the page's.
    lang: Option<&'static str>,
    on_choose: Callback<()>,
}

impl Choice {
    pub fn new(value: impl ToString, face: impl Into<Html>, on_choose: Callback<()>) -> Choice {
        Choice { value: value.to_string(), face: face.into(), lang: None, on_choose }
    }

    pub fn in_language(self, lang: &'static str) -> Choice {
        Choice { lang: Some(lang), ..self }
    }
}

#[derive(PartialEq, Properties)]
pub struct RadiosProps {
    pub group: &'static str,
    pub legend: AttrValue,
    pub choices: Vec<Choice>,
    /// The choice of this value is checked.
    pub chosen: AttrValue,
}

#[component]
pub fn Radios(RadiosProps { group, legend, choices, chosen }: &RadiosProps) -> Html {
    html! {
        <fieldset class={classes!("radios", *group)}>
            <legend>{ legend }</legend>
            for Choice { value, face, lang, on_choose } in choices {
                <label key={value.as_str()} lang={*lang}>
                    <input
                        type="radio"
                        name={*group}
                        value={value.clone()}
                        checked={value == chosen.as_str()}
                        onchange={on_choose.reform(drop)}
                    />
                    <span>{ face.clone() }</span>
                </label>
            }
        </fieldset>
    }
}

/// Offers the three games. If choosing `none` of them is offered too, it comes first, with this name.
pub fn rules_radios(
    text: &Text,
    legend: String,
    chosen: Option<Rules>,
    choose: &dyn Fn(Rules) -> Callback<()>,
    none: Option<(String, Callback<()>)>,
) -> Html {
    const NONE: &str = "any";
    let none = none.map(|(name, on_choose)| Choice::new(NONE, name, on_choose));
    let games = Rules::ALL.map(|it| Choice::new(it.code(), text.rules_name(it), choose(it)));
    let choices: Vec<_> = none.into_iter().chain(games).collect();
    html! { <Radios group="rules" {legend} {choices} chosen={chosen.map_or(NONE, Rules::code)} /> }
}

/// Offers the sets of rules of the chosen one's game, each with a line on it, if there are several.
pub fn rule_set_radios(
    text: &Text,
    chosen: RuleSet,
    choose: &dyn Fn(RuleSet) -> Callback<()>,
) -> Html {
    let choice = |rules: RuleSet| {
        let face = html! {
            <span>
                <strong>{ text.rule_set_name(rules) }</strong>{ " " }
                <small class="caption">{ text.rule_set_summary(rules) }</small>
            </span>
        };
        Choice::new(rules.code(), face, choose(rules))
    };
    let choices = Vec::from_iter(chosen.rules().sets().map(choice));
    html! {
        if choices.len() > 1 {
            <Radios group="rule-set" legend={tr!(text, "choose-rule-set")} {choices} chosen={chosen.code()} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ToggleProps {
    pub switch: Switch,
    pub on_change: Callback<(Switch, bool)>,
}

#[component]
pub fn Toggle(&ToggleProps { switch, ref on_change }: &ToggleProps) -> Html {
    let (words, is_on) = (use_text().switch(switch), use_settings().is_on(switch));
    self::switch(
        &(switch as u8).to_string(),
        words,
        is_on,
        on_change.reform(move |()| (switch, !is_on)),
    )
}

/// The words are the switch's name and what it does. The `key` tells it from the others on show.
pub fn switch(
    key: &str,
    (name, purpose): (String, String),
    is_on: bool,
    on_toggle: Callback<()>,
) -> Html {
    let [name_id, purpose_id] = ["name", "purpose"].map(|it| format!("switch-{key}-{it}"));
    html! {
        <label class="switch">
            <span id={name_id.clone()}>{ name }</span>
            <small id={purpose_id.clone()}>{ purpose }</small>
            <input
                type="checkbox"
                role="switch"
                aria-labelledby={name_id}
                aria-describedby={purpose_id}
                checked={is_on}
                onchange={on_toggle.reform(drop)}
            />
        </label>
    }
}
