//! A seed is one square, filled with one gradient that holds its gleam, its body and its shadow. Seeds
//! come and go several times a second, and a slow phone has no time to paint several shapes for each.

use yew::prelude::*;

use super::geometry::Point;
use crate::rules::Rules;

pub const SHADES: usize = 5;
/// Each shade comes at two tilts.
const LOOKS: usize = 2 * SHADES;

#[derive(Clone, Copy)]
pub struct Colour(u32);

impl Colour {
    /// Mixes in this percentage of white or, if it is negative, of black.
    pub fn lightened(self, percent: i32) -> String {
        let towards = if percent > 0 { 255 } else { 0 };
        let mix = |it: u8| i32::from(it) + (towards - i32::from(it)) * percent.abs() / 100;
        let [_, red, green, blue] = self.0.to_be_bytes().map(mix);
        format!("rgb({red},{green},{blue})")
    }
}

pub struct Material {
    pub shades: [Colour; SHADES],
    /// These scales along x and y make a round seed oval.
    stretch: &'static str,
    /// Each pair is a distance from the gleam, in percent, and how much lighter the seed is there.
    shading: [(u8, i32); 4],
}

impl Material {
    pub fn of(rules: Rules) -> Material {
        let (shades, stretch, shading) = match rules {
            // Awalé has nickernuts, Kalah glass beads, and Mangala river pebbles.
            Rules::Oware => (
                [0xb7bf9b, 0x9fac8c, 0xcdc9a6, 0xaab4a4, 0xbfb78c],
                "1.08 .92",
                [(11, 78), (19, 34), (46, 0), (77, -42)],
            ),
            Rules::Kalah => (
                [0x2f8fe0, 0x2fb573, 0xffb52e, 0xe8493f, 0xd9f0f2],
                "1",
                [(17, 96), (24, 8), (58, 0), (77, -36)],
            ),
            Rules::Mangala => (
                [0xf1eadb, 0x5fbdb9, 0xcf8460, 0xa3adb5, 0xdcc69c],
                "1.1 .92",
                [(0, 44), (22, 22), (48, 0), (77, -38)],
            ),
        };
        Material { shades: shades.map(Colour), stretch, shading }
    }
}

/// Draws a seed. Its look comes from its identity, so that the eye can follow it from pit to pit.
pub fn seed(identity: usize, Point { x, y }: Point) -> Html {
    let fill = format!("url(#seed-{})", (identity * 3 + identity / 7) % LOOKS);
    let d = format!("M{} {}h32v32h-32z", x - 16, y - 16);
    html! { <path key={identity} class="seed" {d} {fill} /> }
}

/// The gradients spread from the gleam at the top left, so the shadow lies to the bottom right.
pub fn seed_gradients(rules: Rules) -> Html {
    let Material { shades, stretch, shading } = Material::of(rules);
    let gradient = |look: usize| {
        // A small tilt leaves the gleam near the top.
        let tilt = (look * 37 % 70) as i32 - 25;
        let transform = format!("translate(.5 .5) rotate({tilt}) scale({stretch})");
        // A second tilt takes its colours from the first.
        let href = look.checked_sub(SHADES).map_or("#seed".into(), |it| format!("#seed-{it}"));
        html! {
            <radialGradient id={format!("seed-{look}")} {href} gradientTransform={transform}>
                if let Some(shade) = shades.get(look) {
                    { for shading.iter().map(|&(at, light)| stop(at, shade.lightened(light))) }
                    { stop(80, "#0009".into()) }
                    { stop(100, "#0000".into()) }
                }
            </radialGradient>
        }
    };
    html! { <defs>{ for (0..LOOKS).map(gradient) }</defs> }
}

fn stop(percent: u8, colour: String) -> Html {
    html! { <stop offset={format!("{percent}%")} stop-color={colour} /> }
}
