//! Native form controls: radio buttons and switches.

use awale::play::{Action, Switch};
use awale::text::{Entry, Label};
use yew::prelude::*;

use super::View;

pub struct Alternative {
    pub value: String,
    pub name: String,
    /// The language of the name, where it is not the page's.
    pub lang: Option<&'static str>,
    pub action: Action,
}

pub fn radios(
    view: &View,
    group: &'static str,
    legend: Label,
    alternatives: &[Alternative],
    chosen: &str,
) -> Html {
    html! {
        <fieldset class={classes!("radios", group)}>
            <legend>{ view.text().label(legend) }</legend>
            for Alternative { value, name, lang, action } in alternatives {
                <label key={value.as_str()} lang={*lang}>
                    <input
                        type="radio"
                        name={group}
                        value={value.clone()}
                        checked={value == chosen}
                        onchange={view.sender(action.clone()).reform(drop)}
                    />
                    <span>{ name }</span>
                </label>
            }
        </fieldset>
    }
}

pub fn toggle(view: &View, switch: Switch) -> Html {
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
                onchange={view.sender(Action::Turn(switch, !on)).reform(drop)}
            />
        </label>
    }
}
