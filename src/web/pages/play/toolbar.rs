use yew::prelude::*;

use super::panels::{Panel, Panels};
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
    pub panels: Panels,
}

#[component]
pub fn Toolbar(props: &ToolbarProps) -> Html {
    let (text, dispatch, &ToolbarProps { can_restore_left_game, .. }) =
        (use_text(), use_dispatch(), props);
    let face = |drawing, label: String| html! { <>{ icon(drawing) }<span>{ label }</span></> };
    // `disabled` would throw the focus away on the last undo.
    let act = |face: Html, in_full: Option<String>, onclick: Callback<MouseEvent>, can: bool| {
        html! { <button type="button" aria-label={in_full} aria-disabled={(!can).then_some("true")} {onclick}>{ face }</button> }
    };
    let open = |panel: Panel, drawing| {
        html! {
            <button type="button" id={panel.id()} aria-haspopup="dialog" onclick={props.panels.opener(panel)}>
                { face(drawing, panel.title(&text)) }
            </button>
        }
    };
    let (undo, undo_in_full, on_undo) = match can_restore_left_game {
        true => (
            tr!(text, "resume"),
            tr!(text, "resume-in-full"),
            dispatch.on_single_click(Action::Undo),
        ),
        false => (tr!(text, "undo"), tr!(text, "undo-in-full"), dispatch.always(Action::Undo)),
    };
    html! {
        <div class="toolbar">
            <h2 class="visually-hidden">{ tr!(text, "toolbar-heading") }</h2>
            { act(face("undo", undo), Some(undo_in_full), on_undo, can_restore_left_game || props.can_undo) }
            { act(face("redo", tr!(text, "redo")), Some(tr!(text, "redo-in-full")), dispatch.always(Action::Redo), props.can_redo) }
            { act(face("hint", tr!(text, "hint")), None, dispatch.on_single_click(Action::Hint), props.can_hint) }
            { open(Panel::Game, "new") }
            { open(Panel::Menu, "menu") }
        </div>
    }
}
