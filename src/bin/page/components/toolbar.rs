use awale::play::{Action, Errand};
use awale::text::tr;
use yew::prelude::*;

use super::guide::read_rules;
use super::panel::{Panel, Panels};
use awale::ui::View;
use awale::ui::icon::icon;

pub fn toolbar(view: &View, panels: &Panels) -> Html {
    let (app, text) = (&view.app, view.text());
    let face = |drawing, label| html! { <>{ icon(drawing) }<span>{ label }</span></> };
    // `disabled` would throw the focus away on the last undo.
    let step = |face, in_full, onclick: Callback<MouseEvent>, enabled: bool| {
        html! {
            <button
                type="button"
                aria-label={in_full}
                aria-disabled={(!enabled).then_some("true")}
                {onclick}
            >
                { face }
            </button>
        }
    };
    let (undo, undo_in_full, on_undo) = match app.can_go_back() {
        true => {
            (tr!(text, "resume"), tr!(text, "resume-in-full"), view.on_single_click(Action::Undo))
        }
        false => (tr!(text, "undo"), tr!(text, "undo-in-full"), view.on_click(Action::Undo)),
    };
    let can_undo = app.can_go_back() || app.round().can_undo();
    let is_over = app.outcome().is_some();
    html! {
        <div class="toolbar">
            <h2 class="visually-hidden">{ tr!(text, "toolbar-heading") }</h2>
            { step(face("undo", undo), undo_in_full, on_undo, can_undo) }
            { step(face("redo", tr!(text, "redo")), tr!(text, "redo-in-full"), view.on_click(Action::Redo), app.round().can_redo()) }
            <button
                type="button"
                class={classes!("new-game", is_over.then_some("primary"))}
                onclick={view.on_single_click(Action::NewGame)}
            >
                { if is_over { face("rematch", tr!(text, "rematch")) } else { face("new", tr!(text, "new-game")) } }
            </button>
            <button
                type="button"
                class="advice"
                aria-disabled={(!is_over && !app.can_hint()).then_some("true")}
                onclick={view.on_single_click(if is_over { Action::Study(Errand::Review) } else { Action::Hint })}
            >
                { if is_over { face("review", tr!(text, "review-button")) } else { face("hint", tr!(text, "hint")) } }
            </button>
            <button type="button" onclick={|_| read_rules()}>{ face("rules", tr!(text, "read-rules")) }</button>
            <button
                type="button"
                id={Panel::Options.id()}
                aria-haspopup="dialog"
                onclick={panels.opener(Panel::Options)}
            >
                { face("options", tr!(text, "options")) }
            </button>
        </div>
    }
}
