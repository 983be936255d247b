//! The advantage, ply by ply. South's is upwards.

use web_sys::Element;
use yew::prelude::*;

use crate::coach::Review;
use crate::model::analysis::{Action, Cursor, Step};
use crate::rules::Side;
use crate::text::{Text, tr};
use crate::web::context::Dispatch;

/// The graph spans at least this many tenths of a seed, so that a level game does not look like a wild one.
const LEAST_SCALE: i16 = 60;

pub fn graph(review: &Review, cursor: &Cursor, text: &Text, dispatch: &Dispatch) -> Html {
    let (seating, rules) = (cursor.game().players(), cursor.position().rules());
    let (advantage, plies) = (review.advantage(), review.plies());
    let peak = advantage.iter().map(|it| it.abs()).fold(LEAST_SCALE, i16::max);
    let scale = (peak + 9) / 10 * 10;
    let points = |limit: fn(i16) -> i16| {
        let point = |(ply, &tenths): (usize, &i16)| format!("{ply},{} ", -limit(tenths));
        advantage.iter().enumerate().map(point).collect::<String>()
    };
    let area = |limit| format!("0,0 {}{},0", points(limit), advantage.len().saturating_sub(1));
    // A dot is a line of no length, whose round ends stay round when the graph is stretched.
    let dot = |ply: usize| Some(format!("M{},{}h0", ply + 1, -advantage.get(ply + 1)?));
    let dots: String = review
        .reviewed()
        .iter()
        .filter(|it| it.is_mistake())
        .filter_map(|it| dot(it.ply))
        .collect();

    let clicked = cursor.clone();
    let onclick = dispatch.with(move |event: MouseEvent| {
        let width = event.target_unchecked_into::<Element>().client_width().max(1) as usize;
        let ply = (event.offset_x().max(0) as usize * plies + width / 2) / width;
        Action::Step(Step::To(clicked.main_line_node(ply)))
    });
    let phase = |phase| html! { <li>{ text.phase(rules, seating, phase) }</li> };
    let end = |side: Side| html! { <span aria-hidden="true">{ format!("{} +{}", text.player_name(seating.player(side)), scale / 10) }</span> };
    html! {
        <div class="graph">
            { end(Side::South) }
            // The list of moves does the same by keyboard.
            <div class="plot" {onclick}>
                <svg
                    viewBox={format!("0 -{scale} {plies} {}", 2 * scale)}
                    preserveAspectRatio="none"
                    role="img"
                    aria-label={tr!(text, "review-graph")}
                >
                    <polygon class="south" points={area(|it| it.max(0))} />
                    <polygon class="north" points={area(|it| it.min(0))} />
                    <path class="axis" d={format!("M0,0H{plies}")} />
                    <polyline points={points(|it| it)} />
                    <path class="here" d={cursor.main_line_ply().map(|ply| format!("M{ply},-{scale}V{scale}"))} />
                    <path class="dots" d={Some(dots).filter(|it| !it.is_empty())} />
                </svg>
            </div>
            { end(Side::North) }
            <details>
                <summary>{ tr!(text, "graph-in-words") }</summary>
                <ul class="phases">{ for review.phases().into_iter().map(phase) }</ul>
            </details>
        </div>
    }
}
