//! The board, in layers: wood, heaps of seeds, marks, a native button over each pit, moving seeds.

mod geometry;
mod heaps;
mod listeners;
mod marks;
mod moving;
mod pit_button;
mod plate;
mod seed;
mod shapes;
mod spots;
mod touch;
mod wood;

use std::rc::Rc;

use awale::play::Action;
use awale::rules::{Pit, letters};
use awale::text::Label;
use yew::prelude::*;

use super::View;
use super::dom::{use_media, use_style};
use geometry::Geometry;
use heaps::Heaps;
use marks::Marks;
use moving::Moving;
use pit_button::PitButton;
use plate::Plate;
use seed::SeedLooks;
use wood::Wood;

/// With the focus there, Tab goes to the first pit.
pub const ID: &str = "board";

#[derive(PartialEq, Properties)]
pub struct LayerProps {
    geometry: Geometry,
}

#[component]
pub fn Board(view: &View) -> Html {
    let (app, round) = (&view.app, view.app.round());
    let near = round.seating().near_side();
    let upright = use_media("(orientation: portrait)");
    let geometry =
        Geometry { rules: view.rules(), near, upright, face_to_face: app.is_face_to_face() };
    let root = use_style(geometry.picture().half, |half| {
        format!("--width:{};--height:{}", 2 * half.x, 2 * half.y)
    });

    let pointed = use_reducer_eq(|| Pointed(None));
    let point = use_callback(pointed.dispatcher(), |change, pointed| pointed.dispatch(change));

    let class = classes!("board", if upright { "upright" } else { "lying" });
    html! {
        <section
            ref={root}
            id={ID}
            {class}
            tabindex="-1"
            aria-labelledby="board-title"
            data-rules={view.rules().code()}
            data-position={round.position().to_string()}
            data-start={round.game().start().to_string()}
            data-moves={letters(round.game().moves())}
            onclick={view.on_single_click(Action::Skip)}
        >
            <h2 id="board-title" class="visually-hidden">{ view.text().label(Label::Board) }</h2>
            <div class="seats">
                <div class="playing-area">
                    <div class="layer">
                        <svg
                            class="wood"
                            viewBox={geometry.view_box()}
                            role="img"
                            aria-label={view.text().board_summary(round)}
                        >
                            <Wood {geometry} />
                            <SeedLooks {geometry} />
                        </svg>
                    </div>
                    <Plate view={view.clone()} side={near.other()} />
                    <Plate view={view.clone()} side={near} />
                    <div class="layer on-wood" aria-hidden="true">
                        <Heaps {geometry} />
                        <Marks view={view.clone()} {geometry} pointed={pointed.0} />
                    </div>
                    for pit in Pit::all() {
                        <PitButton key={pit.letter().to_string()} view={view.clone()} {geometry} {pit} point={&point} />
                    }
                    <Moving {geometry} />
                </div>
            </div>
        </section>
    }
}

/// The pit that was last hovered, held or reached by keyboard, until it is left.
#[derive(PartialEq)]
struct Pointed(Option<Pit>);

impl Reducible for Pointed {
    type Action = (Pit, bool);

    fn reduce(self: Rc<Self>, (pit, pointing): (Pit, bool)) -> Rc<Self> {
        Rc::new(Pointed(if pointing { Some(pit) } else { self.0.filter(|&other| other != pit) }))
    }
}
