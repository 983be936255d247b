//! What is seldom wanted during a game, and so is not in the toolbar.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::guide::read_rules;
use super::panels::{Panel, Panels};
use crate::model::analysis::Purpose;
use crate::model::store::Profile;
use crate::model::{Action, GameSource, Message, Route, play};
use crate::text::{Text, tr};
use crate::web::components::{Link, Messages, icon};
use crate::web::context::Dispatch;
use crate::web::platform::dom::scroll_to_top;

pub fn menu_panel(
    profile: &Profile,
    text: &Text,
    dispatch: &Dispatch,
    panels: &Panels,
    messages: &[Message],
) -> Html {
    let round = profile.round();
    let face = |drawing, label: String| html! { <>{ icon(drawing) }<span>{ label }</span>{ icon("forward") }</> };
    let button = |id: &'static str, face: Html, onclick: Callback<MouseEvent>| {
        html! { <li><button type="button" {id} class="row-action" {onclick}>{ face }</button></li> }
    };
    let panel = |panel: Panel, drawing| {
        button(panel.id(), face(drawing, panel.title(text, round.rules())), panels.opener(panel))
    };
    let link = |id: &'static str, face: Html, to: Route, action: Action| {
        let on_follow =
            panels.closer_then(dispatch.always(action).reform(|()| once_left(scroll_to_top)));
        html! { <li><Link {id} class="row-action" {to} {on_follow}>{ face }</Link></li> }
    };
    let (analysis, explore) =
        (Route::Analysis(GameSource::Current), Action::OpenAnalysis(Purpose::Explore));
    let (share, sharing) = match round.can_send_turn() || round.link_turn().is_some() {
        true => (tr!(text, "send-turn"), play::Action::SendTurn),
        false => (tr!(text, "share"), play::Action::Share),
    };
    let share = html! { <>{ icon("share") }<span>{ share }</span></> };
    let to_rules = panels.closer_then(Callback::from(|()| once_left(read_rules))).reform(drop);
    html! {
        <>
            <ul class="rows">
                { button("to-rules", face("rules", tr!(text, "read-rules")), to_rules) }
                { panel(Panel::Options, "options") }
            </ul>
            <ul class="rows">
                { panel(Panel::Moves, "list") }
                if !profile.forbids_analysis(round) {
                    { link("to-analysis", face("review", tr!(text, "analyse-game")), analysis, explore) }
                }
                { link("to-editor", face("edit", tr!(text, "set-up-position")), Route::Editor, Route::Editor.into()) }
                { panel(Panel::Paste, "import") }
                { button("share-game", share, dispatch.always(sharing)) }
            </ul>
            <Messages messages={messages.to_vec()} />
            if round.can_stop() {
                <ul class="rows">
                    if !round.is_by_link() {
                        { panel(Panel::Count, "done") }
                    }
                    { panel(Panel::Resign, "flag") }
                </ul>
            }
            <ul class="rows for-keyboard">{ panel(Panel::Keys, "keys") }</ul>
        </>
    }
}

/// A browser may restore the scroll just after the panel's entry has been left, so this waits its turn.
fn once_left(scroll: fn()) {
    Timeout::new(0, scroll).forget();
}
