//! The advantage, ply by ply. South's is upwards.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::model::analysis::{Action, Review, Step};
use crate::rules::Side;
use crate::text::tr;
use crate::web::context::{use_dispatch, use_text};

/// The graph spans at least this many tenths of a seed, so that a level game does not look like a wild one.
const LEAST_SCALE: i16 = 60;

#[derive(PartialEq, Properties)]
pub struct GraphProps {
    pub review: Rc<Review>,
    pub shown_ply: Option<usize>,
}

#[component]
pub fn Graph(GraphProps { review, shown_ply }: &GraphProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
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
    let dots: String = review.mistakes().filter_map(|it| dot(it.ply)).collect();

    let onclick =
        use_callback((dispatch, review.clone()), |event: MouseEvent, (dispatch, review)| {
            let Some(plot) = event.target_dyn_into::<Element>() else { return };
            let width = plot.client_width().max(1) as usize;
            let ply = (event.offset_x().max(0) as usize * review.plies() + width / 2) / width;
            dispatch.send(Action::Step(Step::To(review.node(ply))));
        });
    let end = |side: Side| html! { <span aria-hidden="true">{ format!("{} +{}", text.player_name(review.player(side)), scale / 10) }</span> };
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
                    <path class="here" d={shown_ply.map(|ply| format!("M{ply},-{scale}V{scale}"))} />
                    <path class="dots" d={Some(dots).filter(|it| !it.is_empty())} />
                </svg>
            </div>
            { end(Side::North) }
        </div>
    }
}
