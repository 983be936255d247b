//! The advantage, ply by ply. South's is upwards.

use awale::rules::Side;
use awale::study::{Action, Review, Step};
use awale::text::tr;
use web_sys::Element;
use yew::prelude::*;

use crate::components::Desk;

/// In tenths of a seed: a level game must not look like a wild one.
const LEAST_SCALE: i16 = 60;

pub fn graph(desk: &Desk, review: &Review) -> Html {
    let (text, advantage, [_, plies]) = (desk.text(), review.advantage(), review.progress());
    let peak = advantage.iter().map(|it| it.abs()).fold(LEAST_SCALE, i16::max);
    let scale = (peak + 9) / 10 * 10;
    let points = |limit: fn(i16) -> i16| {
        let point = |(ply, &tenths): (usize, &i16)| format!("{ply},{} ", -limit(tenths));
        advantage.iter().enumerate().map(point).collect::<String>()
    };
    let area = |limit| format!("0,0 {}{},0", points(limit), advantage.len().saturating_sub(1));
    // A line of no length, whose round ends the stretching leaves round.
    let dot = |ply: usize| Some(format!("M{},{}h0", ply + 1, -advantage.get(ply + 1)?));
    let dots: String = review.mistakes().filter_map(|it| dot(it.ply)).collect();
    let cursor = desk.study.cursor();
    let here =
        Some(desk.study.subject().record.ply(cursor)).filter(|&ply| review.node(ply) == cursor);

    let nodes: Vec<_> = (0..=plies).map(|ply| review.node(ply)).collect();
    let jump = desk.runtime.dispatch.filter_reform(move |event: MouseEvent| {
        let width = event.target_dyn_into::<Element>()?.client_width().max(1) as usize;
        let ply = (event.offset_x().max(0) as usize * plies + width / 2) / width;
        Some(Action::Step(Step::To(*nodes.get(ply)?)))
    });
    let onclick = move |event| {
        jump.emit(event);
    };
    let end = |side: Side| html! { <span aria-hidden="true">{ format!("{} +{}", text.side_name(side), scale / 10) }</span> };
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
                    <path class="here" d={here.map(|ply| format!("M{ply},-{scale}V{scale}"))} />
                    <path class="dots" d={Some(dots).filter(|it| !it.is_empty())} />
                </svg>
            </div>
            { end(Side::North) }
        </div>
    }
}
