//! A small, still picture of a position, for lists and cards.

use std::fmt::Write;

use yew::prelude::*;

use super::geometry::{BoardStyle, Geometry, Point};
use super::seed::SHADES;
use super::shapes::oval;
use super::spots;
use crate::model::board::Seeds;
use crate::rules::{Place, Position, Side};

/// The picture is hidden from screen readers, so the words beside it must say what it stands for. A list
/// may hold dozens, so the wood is flat and the seeds of each shade are the dots of one path.
pub fn board_picture(position: &Position, near: Side) -> Html {
    let (rules, board) = (position.rules(), position.board());
    let geometry =
        Geometry { rules, near, upright: false, face_to_face: false, style: BoardStyle::Carved };
    let mut dots = [const { String::new() }; SHADES];
    let spots = Seeds::places().flat_map(|place| {
        let seeds = match place {
            Place::Pit(pit) => board.seeds(pit),
            Place::Store(side) => board.score(side),
        };
        (0..seeds.into()).map(move |rank| spots::lying(geometry, place, rank))
    });
    for (index, Point { x, y }) in spots.enumerate() {
        let _ = write!(dots[index % SHADES], "M{x} {y}h0");
    }
    html! {
        <svg class={classes!("picture", rules.code())} viewBox={geometry.view_box()} aria-hidden="true">
            <use href={format!("#{}-outline", rules.code())} />
            <g>{ for Seeds::places().map(|place| oval("", geometry.hollow(place))) }</g>
            <g>
                for (shade, d) in dots.into_iter().enumerate() {
                    <path key={shade} class={format!("shade-{shade}")} {d} />
                }
            </g>
        </svg>
    }
}
