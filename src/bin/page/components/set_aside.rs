use awale::play::{Action, SET_ASIDE_LIMIT};
use awale::text::tr;
use yew::prelude::*;

use super::panel::Panels;
use awale::ui::View;
use awale::ui::dom::on_single_click;

pub fn set_aside(view: &View, panels: &Panels) -> Html {
    let (text, rounds) = (view.text(), view.app.profile().set_aside());
    let items = rounds.iter().enumerate().map(|(index, round)| {
        let id = format!("set-aside-{index}");
        let bring_back = view.sender(Action::BringBack(index));
        let panels = panels.clone();
        let onclick =
            on_single_click(Callback::from(move |()| panels.close_then(bring_back.clone())));
        html! {
            <li key={index}>
                <span id={id.clone()}>{ text.round_summary(round) }</span>
                <button type="button" aria-describedby={id} {onclick}>
                    { tr!(text, "resume") }
                </button>
            </li>
        }
    });
    html! {
        <section class="set-aside" hidden={rounds.is_empty()}>
            <h3>{ tr!(text, "games-set-aside") }</h3>
            <ul>{ for items }</ul>
            <p hidden={rounds.len() < SET_ASIDE_LIMIT}>{ tr!(text, "older-games") }</p>
        </section>
    }
}
