use yew::prelude::*;

use super::guide::read_rules;
use super::panels::{Panel, Panels};
use crate::model;
use crate::model::analysis::Purpose;
use crate::model::play::Action;
use crate::text::tr;
use crate::web::components::icon;
use crate::web::context::{use_dispatch, use_text};

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    /// Undo would bring back the game that was just left.
    pub can_restore_left_game: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_hint: bool,
    pub is_over: bool,
    pub panels: Panels,
}

#[component]
pub fn Toolbar(props: &ToolbarProps) -> Html {
    let (text, dispatch, &ToolbarProps { can_restore_left_game, is_over, .. }) =
        (use_text(), use_dispatch(), props);
    let face = |drawing, label: String| html! { <>{ icon(drawing) }<span>{ label }</span></> };
    // `disabled` would throw the focus away on the last undo.
    let step = |face: Html, in_full: String, onclick: Callback<MouseEvent>, is_enabled: bool| {
        html! { <button type="button" aria-label={in_full} aria-disabled={(!is_enabled).then_some("true")} {onclick}>{ face }</button> }
    };
    let (undo, undo_in_full, on_undo) = match can_restore_left_game {
        true => (tr!(text, "resume"), tr!(text, "resume-in-full"), dispatch.always(Action::Undo)),
        false => (tr!(text, "undo"), tr!(text, "undo-in-full"), dispatch.always(Action::Undo)),
    };
    let (new_game, advice, advice_action) = match is_over {
        true => (
            face("rematch", tr!(text, "rematch")),
            face("review", tr!(text, "review-button")),
            model::Action::OpenAnalysis(Purpose::Review),
        ),
        false => (
            face("new", tr!(text, "new-game")),
            face("hint", tr!(text, "hint")),
            Action::Hint.into(),
        ),
    };
    html! {
        <div class="toolbar">
            <h2 class="visually-hidden">{ tr!(text, "toolbar-heading") }</h2>
            { step(face("undo", undo), undo_in_full, on_undo, can_restore_left_game || props.can_undo) }
            { step(face("redo", tr!(text, "redo")), tr!(text, "redo-in-full"), dispatch.always(Action::Redo), props.can_redo) }
            <button
                type="button"
                class={classes!("new-game", is_over.then_some("primary"))}
                onclick={dispatch.always(Action::NewGame)}
            >
                { new_game }
            </button>
            <button
                type="button"
                id="advice"
                class="advice"
                aria-disabled={(!is_over && !props.can_hint).then_some("true")}
                onclick={dispatch.always(advice_action)}
            >
                { advice }
            </button>
            <button type="button" onclick={|_| read_rules()}>{ face("rules", tr!(text, "read-rules")) }</button>
            <button type="button" id={Panel::Options.id()} aria-haspopup="dialog" onclick={props.panels.opener(Panel::Options)}>
                { face("options", Panel::Options.title(&text)) }
            </button>
        </div>
    }
}
