use awale::play::Action;
use awale::text::Label;
use yew::prelude::*;

use super::View;

#[component]
pub fn Controls(view: &View) -> Html {
    let round = view.app.round();
    // `disabled` would throw the focus away on the last undo.
    let button = |label, action, enabled: bool, class: Option<&'static str>| {
        html! {
            <button
                type="button"
                {class}
                aria-disabled={(!enabled).then_some("true")}
                onclick={view.on_click(action)}
            >
                { view.text().label(label) }
            </button>
        }
    };
    html! {
        <div class="controls">
            { button(Label::Undo, Action::Undo, round.can_undo(), None) }
            { button(Label::Redo, Action::Redo, round.can_redo(), None) }
            { button(Label::NewGame, Action::NewGame, true, round.is_over().then_some("primary")) }
        </div>
    }
}
