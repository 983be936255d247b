//! A browser compiles each function at its first call. Drawing a move on a board that is never shown
//! spares the first tap that wait.

use std::vec::IntoIter;

use gloo::utils::document;
use wasm_bindgen::UnwrapThrowExt;
use yew::context::ContextProviderProps;
use yew::prelude::*;
use yew::{AppHandle, Renderer};

use super::components::board::BoardView;
use super::platform::first_frame;
use crate::model::board::Board;
use crate::model::store::Settings;
use crate::text::Text;

type Stage = ContextProvider<Text>;

/// Draws the boards one after another, each in a task of its own.
pub fn rehearse(boards: Vec<Board>, text: Text) {
    let root = document().create_element("div").unwrap_throw();
    let empty = ContextProviderProps { context: text.clone(), children: Html::default() };
    let stage = Renderer::<Stage>::with_root_and_props(root, empty).render();
    first_frame::after(move || draw_next(stage, boards.into_iter(), text));
}

fn draw_next(mut stage: AppHandle<Stage>, mut boards: IntoIter<Board>, text: Text) {
    let Some(board) = boards.next() else { return stage.destroy() };
    let children = html! {
        <ContextProvider<Settings> context={Settings::default()}>
            <BoardView {board} on_action={Callback::noop()} on_command={Callback::noop()} advice={None} mentions_keys=false />
        </ContextProvider<Settings>>
    };
    stage.update(ContextProviderProps { context: text.clone(), children });
    first_frame::after(move || draw_next(stage, boards, text));
}
