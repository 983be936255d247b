//! The panels that ask before a game is ended early.

use yew::prelude::*;

use super::panels::Panels;
use crate::model::game::Round;
use crate::model::play::Action;
use crate::rules::Stop;
use crate::text::{Text, tr};
use crate::web::components::Button;
use crate::web::context::Dispatch;

/// Either of two friends may resign, whoever is to move.
pub fn resign_panel(round: &Round, text: &Text, dispatch: &Dispatch, panels: &Panels) -> Html {
    let seating = round.seating();
    let sides = [seating.near_side(), seating.near_side().other()].into_iter();
    let answer = |side| (text.resigns(seating.player(side)), Action::Resign(side));
    let answers = sides.filter(|&side| seating.is_person(side)).map(answer).collect();
    question(tr!(text, "resign-question"), answers, text, dispatch, panels)
}

pub fn count_panel(round: &Round, text: &Text, dispatch: &Dispatch, panels: &Panels) -> Html {
    let (seating, mut counted) = (round.seating(), round.game().clone());
    counted.stop_by(Stop::Agreement);
    let score = |side| (seating.player(side), counted.position().board().score(side));
    let scores = [seating.near_side(), seating.near_side().other()].map(score);
    let is_offer = seating.opponent().is_computer();
    let yes = if is_offer { tr!(text, "count-offer") } else { tr!(text, "count-agree") };
    let words = text.count_question(round.rules(), scores);
    question(words, vec![(yes, Action::StopAndCount)], text, dispatch, panels)
}

fn question(
    words: String,
    answers: Vec<(String, Action)>,
    text: &Text,
    dispatch: &Dispatch,
    panels: &Panels,
) -> Html {
    let answer = |(label, action): (String, Action)| {
        let on_press = panels.closer_to_board(dispatch.always(action));
        html! { <Button class="action" {label} described_by="stop-question" {on_press} /> }
    };
    html! {
        <>
            <p id="stop-question">{ words }</p>
            <div class="stack answers">{ for answers.into_iter().map(answer) }</div>
            <Button class="action primary" label={tr!(text, "play-on")} on_press={panels.closer()} />
        </>
    }
}
