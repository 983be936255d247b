//! Native form controls: radio buttons and switches.

use crate::play::{Action, Switch};
use yew::prelude::*;

use super::View;

pub struct Alternative<A> {
    pub value: String,
    pub name: String,
    /// The language of the name, where it is not the page's.
    pub lang: Option<&'static str>,
    pub action: A,
}

pub fn radios<A: Clone + 'static>(
    dispatch: &Callback<A>,
    group: &'static str,
    legend: String,
    alternatives: &[Alternative<A>],
    chosen: &str,
) -> Html {
    html! {
        <fieldset class={classes!("radios", group)}>
            <legend>{ legend }</legend>
            for Alternative { value, name, lang, action } in alternatives {
                <label key={value.as_str()} lang={*lang}>
                    <input
                        type="radio"
                        name={group}
                        value={value.clone()}
                        checked={value == chosen}
                        onchange={let action = action.clone(); dispatch.reform(move |_| action.clone())}
                    />
                    <span>{ name }</span>
                </label>
            }
        </fieldset>
    }
}

pub fn toggle(view: &View, switch: Switch) -> Html {
    let (name, purpose) = view.text().switch(switch);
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
