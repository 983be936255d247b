use awale::play::Action;
use awale::text::Label;
use yew::prelude::*;

use super::View;

#[component]
pub fn Controls(view: &View) -> Html {
    let round = view.app.round();
    let text = view.text();
    // `disabled` would throw the focus away on the last undo.
    let step = |label, in_full, action, enabled: bool| {
        html! {
            <button
                type="button"
                aria-label={text.label(in_full)}
                aria-disabled={(!enabled).then_some("true")}
                onclick={view.on_click(action)}
            >
                { text.label(label) }
            </button>
        }
    };
    let shows_result = round.is_over() && view.app.frame().is_none();
    html! {
        <div class="controls">
            { step(Label::Undo, Label::UndoInFull, Action::Undo, round.can_undo()) }
            { step(Label::Redo, Label::RedoInFull, Action::Redo, round.can_redo()) }
            <button type="button" class={shows_result.then_some("primary")} onclick={view.on_click(Action::NewGame)}>
                { text.label(Label::NewGame) }
            </button>
        </div>
    }
}
