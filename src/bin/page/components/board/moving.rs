//! The seeds that are in the air.
//!
//! Each group is an element over the picture, which the browser slides without painting. A slow
//! phone keeps up with a few of those, not with one for every seed.

use awale::play::{Gesture, Origin};
use awale::rules::Place;
use yew::prelude::*;

use super::geometry::{Geometry, Point};
use super::seed::seed;
use super::{LayerProps, spots};
use crate::components::dom::use_style;
use crate::components::stage::use_scene;

/// Nearer the eye, in percent.
const RAISED: i32 = 115;

#[component]
pub fn Moving(&LayerProps { geometry }: &LayerProps) -> Html {
    let scene = use_scene();
    let mut groups = Vec::new();
    if let Some(frame) = scene.frame() {
        let millis = frame.millis;
        for it in frame.seeds.falling() {
            let from = origin(geometry, it.from);
            let to = stance(spots::lying(geometry, it.to, it.rank), 100);
            let seeds = vec![(it.identity, Point::default())];
            let key = it.identity;
            groups.push(html! { <Group {key} class="falling" {seeds} {from} {to} {millis} /> });
        }
        groups.extend(frame.seeds.hand().map(|hand| {
            let spot = |(rank, &identity)| (identity, spots::in_pit(hand.from, rank));
            let seeds: Vec<_> = hand.seeds.iter().enumerate().map(spot).collect();
            let from = stance(geometry.hollow(Place::Pit(hand.from)).centre, 100);
            let class = if frame.gesture == Gesture::Lift { "hand lifted" } else { "hand carried" };
            let to = stance(geometry.hand(hand.over), RAISED);
            html! { <Group key="hand" {class} {seeds} {from} {to} {millis} /> }
        }));
    }
    html! { <div class="air" aria-hidden="true">{ for groups }</div> }
}

fn origin(geometry: Geometry, Origin { pit, rank, carried_to }: Origin) -> String {
    let Some(place) = carried_to else {
        return stance(spots::lying(geometry, Place::Pit(pit), rank), 100);
    };
    let Point { x, y } = spots::in_pit(pit, rank);
    stance(geometry.hand(place) + Point { x: x * RAISED / 100, y: y * RAISED / 100 }, RAISED)
}

/// A CSS transform. A group is 100 units square, so a percent is a unit.
fn stance(Point { x, y }: Point, scale: i32) -> String {
    format!("translate({}%,{}%) scale({scale}%)", x - 50, y - 50)
}

#[derive(PartialEq, Properties)]
struct GroupProps {
    class: &'static str,
    /// Each identity, and its spot in the group.
    seeds: Vec<(usize, Point)>,
    /// Where it appears. After that it slides from wherever it is.
    from: String,
    to: String,
    millis: u32,
}

#[component]
fn Group(GroupProps { class, seeds, from, to, millis }: &GroupProps) -> Html {
    let element = use_style(format!(
        "--from:{from};transform:{to};animation-duration:{millis}ms;transition-duration:{millis}ms"
    ));
    html! {
        <div ref={element} class={*class}>
            <svg viewBox="-50 -50 100 100">
                { for seeds.iter().map(|&(identity, at)| seed(identity, at)) }
            </svg>
        </div>
    }
}
