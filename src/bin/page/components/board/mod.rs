//! The board: a picture, with a native button over each pit and a score by each side.

mod geometry;
mod picture;
mod pit_button;
mod score;
mod seeds;

use awale::rules::{Board as Counts, Pit, letters};
use awale::text::Label;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::View;
use picture::Picture;
use pit_button::PitButton;
use score::Score;

const ID: &str = "board";

#[component]
pub fn Board(view: &View) -> Html {
    let round = view.app.round();
    let near = round.seating().near_side();
    html! {
        <section
            id={ID}
            class="board"
            tabindex="-1"
            aria-labelledby="board-title"
            data-rules={view.rules().code()}
            data-position={round.position().to_string()}
            data-start={round.game().start().to_string()}
            data-moves={letters(round.game().moves())}
        >
            <h2 id="board-title" class="visually-hidden">{ view.text().label(Label::Board) }</h2>
            <Score view={view.clone()} side={near.other()} />
            <div class="playing-area">
                <Picture ..view.clone() />
                for pit in Pit::all() {
                    <PitButton key={pit.letter().to_string()} view={view.clone()} {pit} />
                }
            </div>
            <Score view={view.clone()} side={near} />
        </section>
    }
}

/// From there, Tab goes to the first pit.
pub fn focus_board() {
    if let Some(board) = document().get_element_by_id(ID) {
        let _ = board.unchecked_into::<HtmlElement>().focus();
    }
}

/// Where the seeds are on screen, which lags behind the position while a ply is shown.
fn drawn(view: &View) -> &Counts {
    view.app.frame().map_or(view.app.round().position().board(), |frame| &frame.board)
}
