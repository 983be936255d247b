//! A seed is one plain square, filled with a drawing of it. Seeds come and go several times a
//! second, and a slow phone has no time to build the drawing's shapes for each.

use yew::prelude::*;

use super::geometry::{BoardStyle, Geometry, Point};

pub const SHADES: usize = 5;
const LOOKS: usize = 2 * SHADES;

/// Draws a seed. Its look comes from its identity, so that the eye can follow it from pit to pit.
pub fn seed(identity: usize, Point { x, y }: Point) -> Html {
    let fill = format!("url(#seed-{})", (identity * 3 + identity / 7) % LOOKS);
    let [x, y] = [x, y].map(|centre| (centre - 16).to_string());
    html! { <rect key={identity} class="seed" {x} {y} width="32" height="32" {fill} /> }
}

pub fn seed_patterns(geometry: Geometry) -> Html {
    let look = |look| {
        // A small tilt leaves the highlight near the top, and the shadow near the bottom.
        let tilt = format!("rotate({})", (look * 37 % 70) as i32 - 25);
        let style =
            if geometry.style == BoardStyle::Carved { geometry.rules.code() } else { "plain" };
        let href = format!("#{style}-seed");
        html! {
            <pattern id={format!("seed-{look}")} width="1" height="1" viewBox="-16 -16 32 32">
                <use class={format!("shade-{}", look % SHADES)} {href} transform={tilt} />
            </pattern>
        }
    };
    html! { <defs>{ for (0..LOOKS).map(look) }</defs> }
}
