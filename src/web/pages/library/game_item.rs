//! One game of the list.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::delete_question::{DELETE_ID, delete_question};
use crate::model::game::Seating;
use crate::model::library::Action;
use crate::model::store::StoredGame;
use crate::model::{GameSource, Message, Route};
use crate::rules::Side;
use crate::text::{Text, tr};
use crate::web::components::board::board_picture;
use crate::web::components::{Button, Link, Messages, icon};
use crate::web::context::{Dispatch, use_dispatch, use_text};
use crate::web::platform::dom::typed_text;

#[derive(PartialEq, Properties)]
pub struct GameItemProps {
    pub game: Rc<StoredGame>,
    pub is_on_board: bool,
    /// A press resumes an ongoing game, and opens the analysis of any other.
    pub is_ongoing: bool,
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
    let picture = game.summary().zip(game.position());
    let [players_id, facts_id] =
        ["players", "facts"].map(|it| AttrValue::from(format!("{it}-{id}")));
    let face = html! {
        <>
            { picture.map(|(summary, position)| board_picture(position, summary.seating.near_side())) }
            <strong id={&players_id}>{ players }</strong>{ " " }
            <span id={&facts_id} class="caption">{ facts }{ " " }{ props.is_on_board.then(|| tr!(text, "game-on-board")) }</span>
        </>
    };
    if let Some(checked) = props.is_selected {
        let onchange = dispatch.with(move |event: Event| Action::Select(id, is_checked(&event)));
        return html! {
            <li><label class="game pick">{ face }<input type="checkbox" {checked} {onchange} /></label></li>
        };
    }
    html! {
        <li>
            if props.is_ongoing {
                <button type="button" class="game" onclick={dispatch.always(Action::Resume(id))}>
                    { face }{ " " }<span class="action">{ tr!(text, "resume") }</span>
                </button>
            } else {
                { analysis_link(props, "game", face, &dispatch) }
            }
            <button
                type="button"
                class="unfold"
                aria-label={tr!(text, "more-actions")}
                aria-describedby={format!("{players_id} {facts_id}")}
                aria-expanded={props.is_expanded.to_string()}
                onclick={dispatch.always(Action::ToggleExpanded(id))}
            >
                { icon("unfold") }
            </button>
            if props.is_expanded {
                { other_actions(props, &text, &dispatch) }
            }
        </li>
    }
}

pub fn is_checked(event: &Event) -> bool {
    event.target_unchecked_into::<HtmlInputElement>().checked()
}

fn analysis_link(
    props: &GameItemProps,
    class: &'static str,
    face: Html,
    dispatch: &Dispatch,
) -> Html {
    let id = props.game.id();
    let (to, on_follow) =
        (Route::Analysis(GameSource::Kept(id)), dispatch.always(Action::Analyse(id)));
    html! { <Link {to} {on_follow} {class}>{ face }</Link> }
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
        <div class="stack more">
            <div class="pair">{ for names.map(name_field) }</div>
            <div class="tools">
                if props.is_ongoing {
                    { analysis_link(props, "action quiet", html! { <>{ icon("review") }{ tr!(text, "analyse") }</> }, dispatch) }
                } else if props.game.can_resume() {
                    <Button class="action quiet" icon="play" label={tr!(text, "resume")} on_press={dispatch.always(Action::Resume(id))} />
                }
                <Button class="action quiet" icon="export" label={tr!(text, "export-game")} on_press={dispatch.always(Action::Export(id))} />
                <Button
                    id={DELETE_ID}
                    class="action quiet"
                    icon="delete"
                    label={tr!(text, "delete-game")}
                    on_press={dispatch.always(Action::AskToDelete(true))}
                />
            </div>
            <Messages messages={props.messages.clone()} />
            if props.asks_to_delete {
                { delete_question(vec![id], text, dispatch) }
            }
        </div>
    }
}
