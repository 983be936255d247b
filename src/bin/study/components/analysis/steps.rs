//! The buttons that move through a game.

use awale::study::{Action, Step};
use awale::text::tr;
use awale::ui::dom::{focus, on_leaving_click};
use awale::ui::icon::icon;
use yew::prelude::*;

use crate::components::Desk;

const FORWARD_ID: &str = "step-forward";
/// A record may repeat one variation any number of times.
const MOST_BRANCHES: usize = 12;

pub fn steps(desk: &Desk) -> Html {
    let text = desk.text();
    let face = |drawing, caption| html! { <>{ icon(drawing) }<span>{ caption }</span></> };
    // `disabled` would throw the focus away at either end.
    let step = |drawing, caption, step| {
        html! {
            <button
                type="button"
                id={(step == Step::Forward).then_some(FORWARD_ID)}
                aria-disabled={desk.study.destination(step).is_none().then_some("true")}
                onclick={desk.sender(Action::Step(step)).reform(drop)}
            >
                { face(drawing, caption) }
            </button>
        }
    };
    html! {
        <div class="steps" role="group" aria-label={tr!(text, "steps")}>
            { step("first", tr!(text, "step-first"), Step::First) }
            { step("back", tr!(text, "step-back"), Step::Back) }
            { step("forward", tr!(text, "step-forward"), Step::Forward) }
            { step("last", tr!(text, "step-last"), Step::Last) }
            <button type="button" onclick={desk.sender(Action::Flip).reform(drop)}>{ face("rematch", tr!(text, "flip-board")) }</button>
        </div>
    }
}

/// The way out of a variation, and the ways into those that begin here.
pub fn branches(desk: &Desk) -> Html {
    let (text, study, record) = (desk.text(), &desk.study, &desk.study.subject().record);
    let go = |step| on_leaving_click(|| focus(FORWARD_ID), desk.sender(Action::Step(step)));
    let ways: Vec<_> = record.continuations(study.cursor()).take(MOST_BRANCHES).collect();
    let way = |&node| {
        let (_, pit) = record.origin(node)?;
        let main = (node == ways[0]).then(|| format!(" ({})", tr!(text, "main-line")));
        let name = text.pit(pit) + &main.unwrap_or_default();
        Some(html! { <button type="button" onclick={go(Step::To(node))}>{ name }</button> })
    };
    html! {
        <>
            if ways.len() > 1 {
                <div class="branches" role="group" aria-labelledby="branches">
                    <span id="branches">{ tr!(text, "recorded-lines") }</span>
                    { for ways.iter().filter_map(way) }
                </div>
            }
            if study.destination(Step::Return).is_some() {
                <button type="button" onclick={go(Step::Return)}>{ tr!(text, "leave-variation") }</button>
            }
        </>
    }
}
