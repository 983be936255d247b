//! The board, in layers: wood, heaps of seeds, marks, a native button over each pit, moving seeds.

mod focus;
mod geometry;
mod heaps;
mod keys;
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

use crate::play::{Action, Switch};
use crate::rules::{Pit, letters};
use crate::text::tr;
use yew::prelude::*;

use super::View;
use super::dom::use_media;
use super::parts::Part;
pub use focus::{bookmark, enter_board};
use geometry::{Geometry, Look};
use heaps::Heaps;
pub use keys::{Listing, SHORTCUTS};
pub use marks::Advice;
use marks::marks;
use moving::Moving;
use pit_button::PitButton;
use plate::plate;
use wood::Wood;

const ID: &str = "board";

#[derive(PartialEq, Properties)]
pub struct LayerProps {
    geometry: Geometry,
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub view: View,
    /// Told when a key asks for a list.
    pub on_listing: Callback<Listing>,
    pub advised: Option<Advice>,
    /// On an upright screen. Otherwise it lies there too, and leaves room below it.
    pub may_stand: bool,
}

#[component]
pub fn Board(&BoardProps { ref view, ref on_listing, advised, may_stand }: &BoardProps) -> Html {
    let (app, round) = (&view.app, view.app.round());
    let near = round.seating().near_side();
    let upright = use_media("(orientation: portrait)") && may_stand;
    let wants_contrast = use_media("(forced-colors: active), (prefers-contrast: more)");
    let look = match (app.settings().is_on(Switch::NumbersOnly), wants_contrast) {
        (true, _) => Look::Numbers,
        (false, true) => Look::Plain,
        (false, false) => Look::Carved,
    };
    let geometry =
        Geometry { rules: view.rules(), near, upright, face_to_face: app.is_face_to_face(), look };

    let pointed = use_reducer_eq(|| Pointed(None));
    let point = use_callback(pointed.dispatcher(), |change, pointed| pointed.dispatch(change));

    use_effect_with(app.own_side(), |_| focus::follow_turn());

    let text = view.text();
    let pits_name =
        if round.is_untouched() { tr!(text, "pits-and-keys") } else { tr!(text, "pits") };
    let class = classes!(
        "board",
        if upright { "upright" } else { "lying" },
        (look != Look::Carved).then_some("plain"),
        (look == Look::Numbers).then_some("numbers"),
    );
    html! {
        <section
            id={ID}
            {class}
            tabindex="-1"
            aria-labelledby="board-title"
            data-rules={view.rules().code()}
            data-position={round.position().to_string()}
            data-start={round.game().start().to_string()}
            data-moves={letters(round.game().moves())}
            onclick={view.on_single_click(Action::Skip)}
            onkeydown={keys::listener(view, on_listing, geometry)}
        >
            <h2 id="board-title" class="visually-hidden">{ tr!(view.text(), "board") }</h2>
            <div class="seats">
                <div class="playing-area">
                    <div class="layer">
                        <svg
                            class="wood"
                            viewBox={geometry.view_box()}
                            role="img"
                            aria-label={view.text().board_summary(round)}
                        >
                            <Part><Wood {geometry} /></Part>
                        </svg>
                    </div>
                    { plate(view, near.other()) }
                    { plate(view, near) }
                    <div class="layer on-wood" aria-hidden="true">
                        <Part><Heaps {geometry} /></Part>
                        { marks(view, geometry, pointed.0, advised) }
                    </div>
                    // In a toolbar, screen readers let keys through and still list the buttons.
                    <div
                        class="pits"
                        role="toolbar"
                        aria-label={pits_name}
                        aria-orientation={upright.then_some("vertical")}
                    >
                        for pit in Pit::all() {
                            <PitButton key={pit.letter().to_string()} view={view.clone()} {geometry} {pit} point={&point} />
                        }
                    </div>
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
