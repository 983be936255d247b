//! The bare board. Its wood turns with the screen, but the light always comes from the top.

use awale::rules::{Pit, Place, Side};
use yew::prelude::*;

use super::LayerProps;
use super::geometry::Rect;
use super::shapes::oval;

#[component]
pub fn Wood(&LayerProps { geometry }: &LayerProps) -> Html {
    let part = |class: &'static str, name, drop: i32| {
        let href = format!("#{}-{name}", geometry.rules.code());
        let turn = if geometry.upright { 90 } else { 0 };
        html! { <use {class} {href} transform={format!("translate(0 {drop}) rotate({turn})")} /> }
    };
    let store = |side| {
        let rect = geometry.hollow(Place::Store(side));
        if geometry.rules.has_stores() { hollow("store", rect) } else { basket(rect) }
    };
    html! {
        <g>
            { part("edge", "outline", 9) }
            { part("bevel", "outline", -2) }
            { part("top", "top", 0) }
            { for Pit::all().map(|pit| hollow("pit", geometry.hollow(Place::Pit(pit)))) }
            { for Side::BOTH.map(store) }
        </g>
    }
}

fn hollow(class: &'static str, rect: Rect) -> Html {
    html! {
        <g {class}>
            { oval("lip", rect.grown(1)) }
            { oval("hollow", rect) }
            { oval("depth", rect) }
            { oval("wall", rect.grown(-4)) }
        </g>
    }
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
