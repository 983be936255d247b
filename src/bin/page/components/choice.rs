//! Native form controls: menus, radio buttons and switches.

use awale::play::{Action, Switch};
use awale::text::Entry;
use web_sys::{HtmlInputElement, HtmlSelectElement};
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

impl Choice {
    /// `value` reads the changed control.
    fn on_change(&self, value: fn(&Event) -> String) -> Callback<Event> {
        let (alternatives, dispatch) = (self.alternatives.clone(), self.dispatch.clone());
        Callback::from(move |event| {
            let value = value(&event);
            if let Some(chosen) = alternatives.iter().find(|alternative| alternative.value == value)
            {
                dispatch.emit(chosen.action.clone());
            }
        })
    }
}

#[component]
pub fn Menu(choice: &Choice) -> Html {
    let select = use_node_ref();
    // Once a person has used a menu, browsers ignore its options' `selected` attribute.
    use_effect_with((select.clone(), choice.chosen.clone()), |(select, chosen)| {
        if let Some(select) = select.cast::<HtmlSelectElement>() {
            select.set_value(chosen);
        }
    });
    let onchange =
        choice.on_change(|event| event.target_unchecked_into::<HtmlSelectElement>().value());
    html! {
        <div class="menu">
            <label for={choice.name}>{ choice.label }</label>
            <select id={choice.name} ref={select} {onchange}>
                for Alternative { value, name, lang, .. } in choice.alternatives.clone() {
                    <option key={value.as_str()} value={value.clone()} {lang}>{ name }</option>
                }
            </select>
        </div>
    }
}

#[component]
pub fn Radios(choice: &Choice) -> Html {
    let onchange =
        choice.on_change(|event| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <fieldset class="radios">
            <legend>{ choice.label }</legend>
            for Alternative { value, name, lang, .. } in choice.alternatives.clone() {
                <label key={value.as_str()} {lang}>
                    <input
                        type="radio"
                        name={choice.name}
                        value={value.clone()}
                        checked={value == choice.chosen}
                        onchange={&onchange}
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
