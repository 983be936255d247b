use yew::prelude::*;

use crate::model::game::GameId;
use crate::model::library::Action;
use crate::text::{Text, tr};
use crate::web::components::Question;
use crate::web::context::Dispatch;
use crate::web::pages::study_layout::TITLE_ID;

/// The button that asks the question has this id.
pub const DELETE_ID: &str = "delete";

pub fn delete_question(games: Vec<GameId>, text: &Text, dispatch: &Dispatch) -> Html {
    let (count, delete) = (games.len(), Action::Delete(games));
    let answer = move |is_yes| if is_yes { delete.clone() } else { Action::AskToDelete(false) };
    html! {
        <Question
            words={tr!(text, "delete-question", games = count)}
            yes={tr!(text, "confirm-delete")}
            on_answer={dispatch.with(answer)}
            focus_after_yes={TITLE_ID}
            asker={DELETE_ID}
        />
    }
}
