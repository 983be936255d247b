//! A small, still picture of a position, for lists and cards.

use std::fmt::Write;

use yew::prelude::*;

use super::geometry::{BoardStyle, Geometry, Point};
use super::seed::{Material, SHADES};
use super::shapes::oval;
use super::spots;
use crate::model::board::Seeds;
use crate::rules::{Place, Position, Rules, Side};

/// The picture is hidden from screen readers, so the words beside it must say what it stands for. A list
/// may hold dozens, so the wood is not carved and the seeds of each shade are the dots of one path.
pub fn board_picture(position: &Position, near: Side) -> Html {
    picture_with(position, picture_geometry(position.rules(), near), Html::default())
}

pub(super) fn picture_geometry(rules: Rules, near: Side) -> Geometry {
    Geometry { rules, near, upright: false, face_to_face: false, style: BoardStyle::Carved }
}

pub(super) fn seeds_in(position: &Position, place: Place) -> u8 {
    match place {
        Place::Pit(pit) => position.board().seeds(pit),
        Place::Store(side) => position.board().score(side),
    }
}

pub(super) fn picture_with(position: &Position, geometry: Geometry, marks: Html) -> Html {
    let (rules, mut dots) = (geometry.rules, [const { String::new() }; SHADES]);
    let spots = Seeds::places().flat_map(|place| {
        (0..seeds_in(position, place).into()).map(move |rank| spots::lying(geometry, place, rank))
    });
    for (index, Point { x, y }) in spots.enumerate() {
        let _ = write!(dots[index % SHADES], "M{x} {y}h0");
    }
    let shades = Material::of(rules).shades;
    let outline = AttrValue::from(format!("#{}-outline", rules.code()));
    html! {
        <svg class={classes!("picture", rules.code())} viewBox={geometry.view_box()} aria-hidden="true">
            <use href={&outline} />
            <use class="grain" href={outline} />
            <g>{ for Seeds::places().map(|place| oval("", geometry.hollow(place))) }</g>
            <g>
                for (shade, d) in dots.into_iter().enumerate() {
                    <path key={shade} stroke={shades[shade].lightened(0)} {d} />
                }
            </g>
            { marks }
        </svg>
    }
}
