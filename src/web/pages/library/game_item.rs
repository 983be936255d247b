//! One game of the list.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::delete_question::{DELETE_ID, delete_question};
use crate::model::Message;
use crate::model::game::Seating;
use crate::model::library::Action;
use crate::model::store::StoredGame;
use crate::rules::Side;
use crate::text::{Text, tr};
use crate::web::components::{Button, Messages};
use crate::web::context::{Dispatch, use_dispatch, use_text};
use crate::web::platform::dom::typed_text;

#[derive(PartialEq, Properties)]
pub struct GameItemProps {
    pub game: Rc<StoredGame>,
    pub is_on_board: bool,
    /// This is `None` unless games are being picked.
    pub is_selected: Option<bool>,
    pub is_expanded: bool,
    pub asks_to_delete: bool,
    pub messages: Vec<Message>,
}

#[component]
pub fn GameItem(props: &GameItemProps) -> Html {
    let (text, dispatch, game, id) = (use_text(), use_dispatch(), &props.game, props.game.id());
    let unreadable = || (tr!(text, "unreadable-game"), String::new());
    let (players, facts) = game.summary().map_or_else(unreadable, |it| text.summary(it));
    let words = html! {
        <>
            <strong>{ players }</strong>{ " " }
            <small>{ facts }{ " " }{ props.is_on_board.then(|| tr!(text, "game-on-board")) }</small>
        </>
    };
    if let Some(checked) = props.is_selected {
        let onchange = dispatch.with(move |event: Event| Action::Select(id, is_checked(&event)));
        return html! {
            <li><label class="pick"><input type="checkbox" {checked} {onchange} /><span>{ words }</span></label></li>
        };
    }
    let words_id = AttrValue::from(format!("game-{id}"));
    html! {
        <li>
            <button type="button" id={&words_id} class="game" onclick={dispatch.on_single_click(Action::Analyse(id))}>{ words }</button>
            <div class="beside">
                if game.can_resume() {
                    <Button label={tr!(text, "resume")} described_by={words_id.clone()} on_press={dispatch.always(Action::Resume(id))} />
                }
                <button
                    type="button"
                    aria-describedby={&words_id}
                    aria-expanded={props.is_expanded.to_string()}
                    onclick={dispatch.on_single_click(Action::ToggleExpanded(id))}
                >
                    { tr!(text, "more-actions") }
                </button>
            </div>
            if props.is_expanded {
                { other_actions(props, &text, &dispatch) }
            }
        </li>
    }
}

pub fn is_checked(event: &Event) -> bool {
    event.target_unchecked_into::<HtmlInputElement>().checked()
}

fn other_actions(props: &GameItemProps, text: &Text, dispatch: &Dispatch) -> Html {
    let id = props.game.id();
    let seating = props.game.summary().map_or(Seating::Friends, |it| it.seating);
    let name_field = |(side, value): (Side, String)| {
        let oninput = dispatch.with(move |event| Action::Rename(id, side, typed_text(&event)));
        html! { <label class="field">{ text.name_of(seating.player(side)) }<input type="text" dir="auto" {value} {oninput} /></label> }
    };
    let names = props.game.names().into_iter().flat_map(|names| Side::BOTH.into_iter().zip(names));
    html! {
        <div class="more">
            { for names.map(name_field) }
            <div class="buttons">
                <Button label={tr!(text, "export-game")} on_press={dispatch.always(Action::Export(id))} />
                <Button id={DELETE_ID} label={tr!(text, "delete-game")} on_press={dispatch.always(Action::AskToDelete(true))} />
            </div>
            <Messages messages={props.messages.clone()} />
            if props.asks_to_delete {
                { delete_question(vec![id], text, dispatch) }
            }
        </div>
    }
}
