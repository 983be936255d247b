//! Seeds, heaped in the three ways that they lie.

use yew::prelude::*;

/// Turning by the golden angle spreads any number of seeds evenly.
const GOLDEN_ANGLE: i32 = 137;

/// Around the origin, in a pit: 13 lie flat and can be counted by eye, and the rest pile up on them.
pub fn in_pit(count: u8, last_is_new: bool) -> Html {
    heap(count, last_is_new, &|index| {
        let (angle, radius) = match index {
            0..4 => ([225, 45, 315, 135][index as usize], 15),
            4..13 => (160 * index, 34),
            _ => (GOLDEN_ANGLE * index, (60 + 37 * (index % 24)).isqrt()),
        };
        format!("rotate({angle}) translate({radius}) rotate({})", 80 + tilt(index) / 9)
    })
}

/// Three abreast, outwards from the origin, in a store. A full layer is covered by another.
pub fn in_store(count: u8, last_is_new: bool) -> Html {
    const LAYER: i32 = 33;
    heap(count, last_is_new, &|index| {
        let (layer, rank) = (index / LAYER, index % LAYER / 3);
        let y = if rank % 2 == 0 { rank / 2 } else { -(rank + 1) / 2 };
        loose(index, [0, -17, 17][index as usize % 3], 18 * y + [0, 8, -5][layer as usize % 3])
    })
}

/// In a line, from the left: Awalé's captured seeds, beside the board.
pub fn on_table(count: u8) -> Html {
    const LINE: i32 = 25;
    heap(count, false, &|index| loose(index, 26 + 23 * (index % LINE) + 11 * (index / LINE), 16))
}

fn loose(index: i32, x: i32, y: i32) -> String {
    format!(
        "translate({} {}) rotate({})",
        x + index * 7 % 5 - 2,
        y + index * 5 % 7 - 3,
        tilt(index)
    )
}

fn tilt(index: i32) -> i32 {
    index * 67 % 180
}

fn heap(count: u8, last_is_new: bool, transform: &dyn Fn(i32) -> String) -> Html {
    let count = i32::from(count);
    let seeds = (0..count).map(|index| {
        let shade = ["shade-a", "shade-b", "shade-c"][(index + index / 3) as usize % 3];
        let fresh = (last_is_new && index == count - 1).then_some("fresh");
        html! {
            <g key={index} transform={transform(index)}>
                <ellipse class={classes!("seed", shade, fresh)} rx="11" ry="8.5" />
            </g>
        }
    });
    seeds.collect()
}
