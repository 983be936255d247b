use awale::play::{Action, SET_ASIDE_LIMIT};
use awale::text::Label;
use yew::prelude::*;

use super::dom::on_single_click;
use super::game_panel::GamePanelProps;

#[component]
pub fn SetAside(GamePanelProps { view, close }: &GamePanelProps) -> Html {
    let (text, rounds) = (view.text(), view.app.profile().set_aside());
    let items = rounds.iter().enumerate().map(|(index, round)| {
        let id = format!("set-aside-{index}");
        let (dispatch, close) = (view.dispatch.clone(), close.clone());
        let onclick = on_single_click(Callback::from(move |()| {
            dispatch.emit(Action::BringBack(index));
            close.emit(());
        }));
        html! {
            <li key={index}>
                <span id={id.clone()}>{ text.round_summary(round) }</span>
                <button type="button" aria-describedby={id} {onclick}>
                    { text.label(Label::BringBack) }
                </button>
            </li>
        }
    });
    // Hidden rather than absent: a component that renders nothing upsets Yew's reconciliation.
    html! {
        <section class="set-aside" hidden={rounds.is_empty()}>
            <h3>{ text.label(Label::SetAside) }</h3>
            <ul>{ for items }</ul>
            <p>{ text.set_aside_limit(SET_ASIDE_LIMIT) }</p>
        </section>
    }
}
