//! The moves of the line that the board is in.

use awale::record::{Mark, NodeId};
use awale::study::{Action, Step};
use awale::text::tr;
use awale::ui::dom::move_focus;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::FocusOptions;
use yew::prelude::*;

use crate::components::Desk;

pub fn moves(desk: &Desk) -> Html {
    let (text, study, line) = (desk.text(), &desk.study, desk.study.line());
    let record = &study.subject().record;
    // One stop for Tab. The arrows do the rest.
    let stop = line.get(record.ply(study.cursor()).max(1)).copied();
    let item = |&node: &NodeId| {
        let (from, pit) = record.origin(node)?;
        let (ply, review) =
            (record.ply(node), study.review().filter(|it| it.node(record.ply(node)) == node));
        let mistake = review.and_then(|review| review.mistake(ply - 1));
        let [before, after] = [from, node].map(|it| record.position(it).board().score(pit.side()));
        let found = mistake.map(|it| if it.is_blunder { Mark::Blunder } else { Mark::Mistake });
        let mark = found.or(record.mark(node));
        let has_more =
            record.comments(node).next().is_some() || record.continuations(from).nth(1).is_some();
        let extras = [mark.map(|it| text.mark(it)), has_more.then(|| tr!(text, "annotated"))];
        let spoken = extras
            .into_iter()
            .flatten()
            .fold(text.ply(ply, pit, after - before), |all, it| all + ", " + &it);
        let gain = Some(after - before).filter(|&gain| gain > 0).map(|gain| format!("+{gain}"));
        Some(html! {
            <Item
                key={ply}
                number={format!("{ply}{}", mark.map_or("", Mark::sign))}
                {node}
                short={format!("{}{}", text.short_move(pit), gain.unwrap_or_default())}
                {spoken}
                class={classes!(mistake.map(|_| "mistake"), has_more.then_some("annotated"))}
                is_current={node == study.cursor()}
                is_stop={Some(node) == stop}
                dispatch={desk.runtime.dispatch.clone()}
            />
        })
    };
    html! {
        <section>
            <h2>{ tr!(text, "moves-heading") }</h2>
            <p hidden={line.len() > 1}>{ tr!(text, "no-moves") }</p>
            <ol class="plies" hidden={line.len() == 1}>{ for line.iter().filter_map(item) }</ol>
        </section>
    }
}

pub fn enter() {
    if let Ok(Some(stop)) = document().query_selector(".plies [tabindex='0']") {
        move_focus(stop.unchecked_ref(), FocusOptions::new());
    }
}

#[derive(PartialEq, Properties)]
struct ItemProps {
    /// The ply's, with its mark.
    number: String,
    node: NodeId,
    short: String,
    spoken: String,
    class: Classes,
    is_current: bool,
    is_stop: bool,
    dispatch: Callback<Action>,
}

/// A component, so that the hundred that have not changed are not drawn again.
#[component]
fn Item(props: &ItemProps) -> Html {
    let ItemProps {
        ref number, node, ref short, ref spoken, ref class, is_current, is_stop, ..
    } = *props;
    use_effect_with(is_stop, |&is_stop| {
        if is_stop && matches!(document().query_selector(".plies :focus"), Ok(Some(_))) {
            enter();
        }
    });
    html! {
        <li>
            <button
                type="button"
                class={class.clone()}
                aria-current={is_current.then_some("step")}
                tabindex={if is_stop { "0" } else { "-1" }}
                onclick={props.dispatch.reform(move |_| Action::Step(Step::To(node)))}
            >
                <span aria-hidden="true"><small>{ number }</small>{ short }</span>
                <span class="visually-hidden">{ spoken }</span>
            </button>
        </li>
    }
}
