//! The bare board. Its wood turns with the screen, but the light always comes from the top.

use yew::prelude::*;

use super::geometry::{BoardStyle, Geometry, Rect};
use super::seed::seed_gradients;
use super::shapes::oval;
use crate::model::board::Seeds;
use crate::rules::{Pit, Place, Side};

#[derive(PartialEq, Properties)]
pub struct WoodProps {
    pub geometry: Geometry,
}

#[component]
pub fn Wood(&WoodProps { geometry }: &WoodProps) -> Html {
    html! { <>{ wood(geometry) }{ seed_gradients(geometry.rules) }</> }
}

fn wood(geometry: Geometry) -> Html {
    let [outline, top] = ["outline", "top"].map(|it| format!("#{}-{it}", geometry.rules.code()));
    let part = |class: &'static str, href: &str, drop: i32| {
        let href = href.to_string();
        let turn = if geometry.upright { 90 } else { 0 };
        html! { <use {class} {href} transform={format!("translate(0 {drop}) rotate({turn})")} /> }
    };
    if geometry.style != BoardStyle::Carved {
        return html! {
            <g>
                { part("slab", &outline, 0) }
                { part("arrows", "#plain-arrows", 0) }
                { for Seeds::places().map(|place| oval("hollow", geometry.hollow(place))) }
            </g>
        };
    }
    let store = |side| {
        let rect = geometry.hollow(Place::Store(side));
        if geometry.rules.has_stores() { hollow("store hollow", rect) } else { basket(rect) }
    };
    html! {
        <g>
            { part("edge", &outline, 9) }
            { part("bevel", &outline, -2) }
            { part("top", &top, 0) }
            { for Pit::all().map(|pit| hollow("pit hollow", geometry.hollow(Place::Pit(pit)))) }
            { for Side::BOTH.map(store) }
        </g>
    }
}

fn hollow(class: &'static str, rect: Rect) -> Html {
    html! { <>{ oval(class, rect) }{ oval("wall", rect.grown(-5)) }</> }
}

fn basket(rect: Rect) -> Html {
    html! {
        <g class="basket">
            { oval("hollow", rect) }
            { oval("depth", rect) }
            { oval("wall", rect.grown(-6)) }
            { oval("braid", rect) }
            { oval("binding", rect) }
        </g>
    }
}
