//! Native form controls: radio buttons and switches.

use awale::play::{Action, Switch};
use awale::text::Entry;
use yew::prelude::*;

use super::View;

#[derive(Clone, PartialEq)]
pub struct Alternative {
    pub value: String,
    pub name: String,
    /// The language of the name, where it is not the page's.
    pub lang: Option<&'static str>,
    pub action: Action,
}

#[derive(PartialEq, Properties)]
pub struct Choice {
    pub name: &'static str,
    pub label: &'static str,
    pub alternatives: Vec<Alternative>,
    pub chosen: String,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Radios(choice: &Choice) -> Html {
    html! {
        <fieldset class={classes!("radios", choice.name)}>
            <legend>{ choice.label }</legend>
            for Alternative { value, name, lang, action } in choice.alternatives.clone() {
                <label key={value.as_str()} {lang}>
                    <input
                        type="radio"
                        name={choice.name}
                        value={value.clone()}
                        checked={value == choice.chosen}
                        onchange={choice.dispatch.reform(move |_| action.clone())}
                    />
                    <span>{ name }</span>
                </label>
            }
        </fieldset>
    }
}

#[derive(PartialEq, Properties)]
pub struct ToggleProps {
    pub view: View,
    pub switch: Switch,
}

#[component]
pub fn Toggle(&ToggleProps { ref view, switch }: &ToggleProps) -> Html {
    let Entry(name, purpose) = view.text().switch(switch);
    let on = view.app.settings().is_on(switch);
    let [name_id, purpose_id] =
        ["name", "purpose"].map(|it| format!("switch-{}-{it}", switch as u8));
    html! {
        <label class="switch">
            <span id={name_id.clone()}>{ name }</span>
            <small id={purpose_id.clone()}>{ purpose }</small>
            <input
                type="checkbox"
                role="switch"
                aria-labelledby={name_id}
                aria-describedby={purpose_id}
                checked={on}
                onchange={view.dispatch.reform(move |_| Action::Turn(switch, !on))}
            />
        </label>
    }
}
