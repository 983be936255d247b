//! The seeds at rest, and their counts.

use crate::play::{Gesture, Seeds};
use crate::rules::Place;
use yew::prelude::*;

use super::geometry::{Geometry, Look};
use super::seed::seed;
use super::shapes::{ring, writing};
use super::{LayerProps, spots};
use crate::ui::stage::use_scene;

#[component]
pub fn Heaps(&LayerProps { geometry }: &LayerProps) -> Html {
    let scene = use_scene();
    Seeds::places()
        .map(|place| {
            let ring =
                scene.frame().filter(|frame| frame.at == place).and_then(|frame| {
                    match frame.gesture {
                        Gesture::Choose => Some("chosen"),
                        Gesture::Drop | Gesture::Pause => Some("reached"),
                        Gesture::Capture | Gesture::Sweep => Some("taken"),
                        Gesture::Lift => None,
                    }
                });
            html! { <Heap {geometry} {place} seeds={scene.seeds().lying(place).to_vec()} {ring} /> }
        })
        .collect()
}

#[derive(PartialEq, Properties)]
struct HeapProps {
    geometry: Geometry,
    place: Place,
    /// Their identities, the first to arrive first.
    seeds: Vec<usize>,
    ring: Option<&'static str>,
}

/// A picture of its own, so that one more seed repaints one pit.
#[component]
fn Heap(&HeapProps { geometry, place, ref seeds, ring: mark }: &HeapProps) -> Html {
    let drawn = seeds
        .iter()
        .enumerate()
        .filter(|_| geometry.look != Look::Numbers)
        .map(|(rank, &identity)| seed(identity, spots::lying(geometry, place, rank)));
    let class = if seeds.len() < 10 { "count" } else { "count tens" };
    let owner = match place {
        Place::Pit(pit) => pit.side(),
        Place::Store(side) => side,
    };
    let count = geometry
        .count(place)
        .map(|at| writing(class, geometry, owner, at, seeds.len().to_string()));
    html! {
        <svg class={classes!("heap", seeds.is_empty().then_some("empty"))} viewBox={geometry.view_box()}>
            <g>{ for drawn }</g>
            <g>{ mark.map(|class| ring(class, geometry, place)) }</g>
            { count }
        </svg>
    }
}
