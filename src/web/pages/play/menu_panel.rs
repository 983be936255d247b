//! What is seldom wanted during a game, and so is not in the toolbar.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::guide::read_rules;
use super::panels::{Panel, Panels};
use crate::model::analysis::Purpose;
use crate::model::{Action, GameSource, Message, Route, play};
use crate::text::{Text, tr};
use crate::web::components::{Link, Messages, icon};
use crate::web::context::Dispatch;

pub fn menu_panel(text: &Text, dispatch: &Dispatch, panels: &Panels, messages: &[Message]) -> Html {
    let face = |drawing, label: String| html! { <>{ icon(drawing) }<span>{ label }</span>{ icon("forward") }</> };
    let button = |id: &'static str, face: Html, onclick: Callback<MouseEvent>| {
        html! { <li><button type="button" {id} class="row-action" {onclick}>{ face }</button></li> }
    };
    let panel = |panel: Panel, drawing| {
        button(panel.id(), face(drawing, panel.title(text)), panels.opener(panel))
    };
    let link = |id: &'static str, face: Html, to: Route, action: Action| {
        let on_follow = panels.closer_then(dispatch.always(action));
        html! { <li><Link {id} class="row-action" {to} {on_follow}>{ face }</Link></li> }
    };
    let (analysis, explore) =
        (Route::Analysis(GameSource::Current), Action::OpenAnalysis(Purpose::Explore));
    let share = html! { <>{ icon("share") }<span>{ tr!(text, "share") }</span></> };
    // The browser restores the scroll just after the panel's entry has been left.
    let read_soon = Callback::from(|()| drop(Timeout::new(0, read_rules).forget()));
    let to_rules = panels.closer_then(read_soon).reform(drop);
    html! {
        <>
            <ul class="rows">
                { button("to-rules", face("rules", tr!(text, "read-rules")), to_rules) }
                { panel(Panel::Options, "options") }
            </ul>
            <ul class="rows">
                { panel(Panel::Moves, "list") }
                { link("to-analysis", face("review", tr!(text, "analyse-game")), analysis, explore) }
                { link("to-editor", face("edit", tr!(text, "set-up-position")), Route::Editor, Route::Editor.into()) }
                { button("share-game", share, dispatch.always(play::Action::Share)) }
            </ul>
            <Messages messages={messages.to_vec()} />
            <ul class="rows for-keyboard">{ panel(Panel::Keys, "keys") }</ul>
        </>
    }
}
