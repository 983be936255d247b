//! A browser compiles each function at its first call. Drawing a move on a board that is never shown
//! spares the first tap that wait.

use std::rc::Rc;
use std::vec::IntoIter;

use gloo::timers::callback::Timeout;
use gloo::utils::{document, document_element};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;
use yew::context::ContextProviderProps;
use yew::prelude::*;
use yew::{AppHandle, Renderer};

use super::components::board::BoardView;
use super::platform::{first_frame, offline};
use crate::model::board::Board;
use crate::model::store::Settings;
use crate::text::Text;

type Stage = ContextProvider<Text>;

/// Chromium stores the compiled code this long after it has optimised a function, as it does the allocator
/// during the start. If it optimises another meanwhile, it waits for minutes instead.
const CODE_CACHE_MILLIS: u32 = 2000;
/// A step lasts a few frames, as a press does, so that what waits for the next frame runs too.
const STEP_MILLIS: u32 = 100;

/// When the page comes from the offline cache, the rehearsal waits until Chromium has stored the compiled
/// code, which it would otherwise delay.
pub fn when_due(task: impl FnOnce() + 'static) {
    let millis = if offline::is_controlled() { CODE_CACHE_MILLIS } else { 0 };
    first_frame::after(move || drop(Timeout::new(millis, task).forget()));
}

/// Draws the boards one after another, and taps the first.
pub fn rehearse(boards: Vec<Board>, text: Text) {
    let root = document().create_element("div").unwrap_throw();
    let empty = ContextProviderProps { context: text.clone(), children: Html::default() };
    let stage = Renderer::<Stage>::with_root_and_props(root.clone(), empty).render();
    first_frame::after(move || {
        draw_next(stage, boards.into_iter(), text);
        first_frame::after(move || tap_a_pit(&root));
    });
}

fn draw_next(mut stage: AppHandle<Stage>, mut boards: IntoIter<Board>, text: Text) {
    let Some(board) = boards.next().map(Rc::new) else { return stage.destroy() };
    let children = html! {
        <ContextProvider<Settings> context={Settings::default()}>
            <BoardView {board} on_action={Callback::noop()} on_command={Callback::noop()} advice={None} mentions_keys=false />
        </ContextProvider<Settings>>
    };
    stage.update(ContextProviderProps { context: text.clone(), children });
    Timeout::new(STEP_MILLIS, move || draw_next(stage, boards, text)).forget();
}

/// The listeners need compiling too. The board is outside the document, so nothing else hears its events.
fn tap_a_pit(root: &Element) {
    let send = |target: &Element, kind| drop(Event::new(kind).map(|it| target.dispatch_event(&it)));
    if let Ok(Some(pit)) = root.query_selector("[data-pit]") {
        for kind in ["pointerdown", "pointerup", "pointerout", "focus", "click"] {
            send(&pit, kind);
        }
    }
    // Only the guard against double taps hears this one.
    send(&document_element(), "mousedown");
}
