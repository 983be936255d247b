use awale::play::{Action, SET_ASIDE_LIMIT};
use awale::text::Label;
use yew::prelude::*;

use super::View;

#[component]
pub fn SetAside(view: &View) -> Html {
    let (text, rounds) = (view.text(), view.app.profile().set_aside());
    let items = rounds.iter().enumerate().map(|(index, round)| {
        let id = format!("set-aside-{index}");
        html! {
            <li key={index}>
                <span id={id.clone()}>{ text.round_summary(round) }</span>
                <button
                    type="button"
                    aria-describedby={id}
                    onclick={view.on_last_click(Action::BringBack(index))}
                >
                    { text.label(Label::BringBack) }
                </button>
            </li>
        }
    });
    // Hidden rather than absent: a component that renders nothing upsets Yew's reconciliation.
    html! {
        <section class="set-aside" hidden={rounds.is_empty()}>
            <h2>{ text.label(Label::SetAside) }</h2>
            <ul>{ for items }</ul>
            <p>{ text.set_aside_limit(SET_ASIDE_LIMIT) }</p>
        </section>
    }
}
