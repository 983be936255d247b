//! What stands beside the board: where the analysis is, or else the attempt at a better move.

use std::rc::Rc;

use yew::prelude::*;

use super::review::go_to_board;
use super::steps::branches;
use crate::model::Message;
use crate::model::analysis::{Action, Attempt, Cursor, Review, Verdict};
use crate::model::game::Announcement;
use crate::model::store::Verbosity;
use crate::rules::Rules;
use crate::text::{Text, tr};
use crate::web::components::Button;
use crate::web::context::{Dispatch, use_dispatch, use_text};

#[derive(PartialEq, Properties)]
pub struct SituationProps {
    pub cursor: Cursor,
    pub review: Option<Rc<Review>>,
    /// The board says this of its last ply, or of a press that it has refused.
    pub on_board: Vec<Announcement>,
}

#[component]
pub fn Situation(SituationProps { cursor, review, on_board }: &SituationProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let (record, rules) = (cursor.record(), cursor.position().rules());
    let words = |message| text.message(rules, &message);
    let comment = |comment: &str| html! { <p class="comment" dir="auto">{ comment }</p> };
    let mistake = review.as_ref().and_then(|review| review.mistake_around(cursor));
    html! {
        <>
            <p class="where">
                <strong>{ words(cursor.whereabouts()) }</strong>{ " " }{ text.announcements(rules, Verbosity::Full, on_board) }
            </p>
            if let Some(mistake) = mistake {
                <p class="note">{ words(Message::Mistake(mistake)) }{ " " }{ words(Message::Better(mistake.better)) }</p>
            }
            <>
                { record.mark(cursor.node()).map(|it| comment(&words(Message::Mark(it)))) }
                { for record.comments(cursor.node()).map(comment) }
            </>
            { branches(cursor, &text, &dispatch) }
        </>
    }
}

pub fn attempt_box(
    attempt: Attempt,
    review: &Review,
    rules: Rules,
    text: &Text,
    dispatch: &Dispatch,
) -> Html {
    let Attempt { mistake, verdict } = attempt;
    let button = |label: String, action| {
        html! { <Button {label} on_press={dispatch.always(action)} on_leave={Callback::from(go_to_board)} /> }
    };
    let message = verdict.map_or(Message::FindBetter(mistake), Message::Verdict);
    html! {
        <div class={classes!("attempt", matches!(verdict, Some(Verdict::Found(_))).then_some("found"))}>
            <p><strong>{ text.message(rules, &message) }</strong></p>
            <div class="buttons">
                if let Some(Verdict::FallsShort(..)) = verdict {
                    { button(tr!(text, "retry-mistake"), Action::RetryMistake(mistake.ply)) }
                }
                if attempt.is_open() {
                    { button(tr!(text, "show-solution"), Action::ShowSolution) }
                }
                if let Some(next) = review.mistakes().find(|it| it.ply > mistake.ply) {
                    { button(tr!(text, "next-mistake"), Action::RetryMistake(next.ply)) }
                }
                { button(tr!(text, "back-to-review"), Action::SeeMistake(mistake.ply)) }
            </div>
        </div>
    }
}
