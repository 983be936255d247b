use awale::rules::{Pit, Place, Side};
use yew::prelude::*;

use super::geometry::{Geometry, HEIGHT, PIT_RADIUS};
use super::{drawn, seeds};
use crate::components::View;

/// Distances from the board's middle line.
const COUNT_AT: i32 = 28;
const PIT_AT: i32 = 96;
const NUMBER_AT: i32 = 160;
const STORE_COUNT_AT: i32 = 142;

#[component]
pub fn Picture(view: &View) -> Html {
    let geometry = Geometry::of(view);
    let width = geometry.width();
    html! {
        <svg
            viewBox={format!("0 0 {width} {HEIGHT}")}
            role="img"
            aria-label={view.text().board_summary(view.app.round())}
        >
            <rect class="wood" width={width.to_string()} height={HEIGHT.to_string()} rx="44" />
            <path class="groove" d={format!("M{} {}h584", width / 2 - 292, HEIGHT / 2)} />
            { for Pit::all().map(|it| pit(view, geometry, it)) }
            { for Side::BOTH.into_iter().filter_map(|side| store(view, geometry, side)) }
        </svg>
    }
}

fn pit(view: &View, geometry: Geometry, pit: Pit) -> Html {
    let (lit, dropped) = hand_at(view, Place::Pit(pit));
    let count = drawn(view).seeds(pit);
    let x = geometry.cell(pit).middle_x();
    let y = |distance| geometry.outwards(pit.side(), distance);
    let playable = view.app.can_play(pit).then_some("playable");
    html! {
        <g key={pit.letter().to_string()} class={classes!("pit", lit, playable)}>
            <g transform={format!("translate({x} {})", y(PIT_AT))}>
                <circle class="hollow" r={PIT_RADIUS.to_string()} />
                { seeds::in_pit(count, dropped) }
            </g>
            { figure("count", x, y(COUNT_AT), count) }
            { figure("number", x, y(NUMBER_AT), pit.number()) }
        </g>
    }
}

fn store(view: &View, geometry: Geometry, side: Side) -> Option<Html> {
    let hollow = geometry.store(side)?;
    let (lit, dropped) = hand_at(view, Place::Store(side));
    let count = drawn(view).score(side);
    let x = hollow.middle_x();
    Some(html! {
        <g key={side.code()} class={classes!("store", lit)}>
            <rect
                class="hollow"
                x={hollow.x.to_string()}
                y={hollow.y.to_string()}
                width={hollow.width.to_string()}
                height={hollow.height.to_string()}
                rx={(hollow.width / 2).to_string()}
            />
            <g transform={format!("translate({x} {})", HEIGHT / 2)}>
                { seeds::in_store(count, dropped) }
            </g>
            { figure("count", x, geometry.outwards(side, STORE_COUNT_AT), count) }
        </g>
    })
}

/// The class of a place that the hand is over, and whether a seed has just fallen there.
fn hand_at(view: &View, place: Place) -> (Option<&'static str>, bool) {
    let frame = view.app.frame().filter(|frame| frame.lit == place);
    (frame.map(|_| "lit"), frame.is_some_and(|frame| frame.dropped))
}

fn figure(class: &'static str, x: i32, y: i32, value: u8) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()}>{ value.to_string() }</text> }
}
