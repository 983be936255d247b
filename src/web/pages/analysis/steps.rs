//! The buttons that move through a game.

use yew::prelude::*;

use crate::model::analysis::{Action, Cursor, Step};
use crate::text::{Text, tr};
use crate::web::components::{Button, icon};
use crate::web::context::{Dispatch, use_dispatch, use_text};
use crate::web::platform::dom::focus;

const FORWARD_ID: &str = "step-forward";
/// A record may repeat one variation any number of times.
const MOST_BRANCHES: usize = 12;

#[derive(PartialEq, Properties)]
pub struct StepButtonsProps {
    pub cursor: Cursor,
}

#[component]
pub fn StepButtons(StepButtonsProps { cursor }: &StepButtonsProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    // `disabled` would throw the focus away at either end.
    let button = |drawing, name: String, action: Action| {
        let is_off = matches!(action, Action::Step(step) if cursor.destination(step).is_none());
        html! {
            <button
                type="button"
                id={(action == Action::Step(Step::Forward)).then_some(FORWARD_ID)}
                class="action quiet"
                title={name.clone()}
                aria-label={name}
                aria-disabled={is_off.then_some("true")}
                onclick={dispatch.always(action)}
            >
                { icon(drawing) }
            </button>
        }
    };
    html! {
        <div class="steps" role="group" aria-label={tr!(text, "steps")} data-repeats="">
            { button("first", tr!(text, "step-first"), Action::Step(Step::First)) }
            { button("back", tr!(text, "step-back"), Action::Step(Step::Back)) }
            { button("forward", tr!(text, "step-forward"), Action::Step(Step::Forward)) }
            { button("last", tr!(text, "step-last"), Action::Step(Step::Last)) }
            { button("flip", tr!(text, "flip-board"), Action::Flip) }
        </div>
    }
}

/// Shows the ways into the variations that begin here, and the way out of this one.
pub fn branches(cursor: &Cursor, text: &Text, dispatch: &Dispatch) -> Html {
    let record = cursor.record();
    let button = |label: String, step| {
        let on_leave = Callback::from(|()| focus(FORWARD_ID));
        html! { <Button {label} on_press={dispatch.always(Action::Step(step))} {on_leave} /> }
    };
    let branches: Vec<_> = record.continuations(cursor.node()).take(MOST_BRANCHES).collect();
    let branch = |&node| {
        let (_, pit) = record.origin(node)?;
        let main = (node == branches[0]).then(|| format!(" ({})", tr!(text, "main-line")));
        Some(button(text.pit(pit) + &main.unwrap_or_default(), Step::To(node)))
    };
    html! {
        <>
            if branches.len() > 1 {
                <div class="branches" role="group" aria-labelledby="branches">
                    <span id="branches">{ tr!(text, "recorded-lines") }</span>
                    { for branches.iter().filter_map(branch) }
                </div>
            }
            if cursor.destination(Step::LeaveVariation).is_some() {
                { button(tr!(text, "leave-variation"), Step::LeaveVariation) }
            }
        </>
    }
}
