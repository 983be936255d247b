//! The review: its progress, then its findings.

use std::rc::Rc;

use yew::prelude::*;

use super::VIEW_ID;
use super::graph::Graph;
use crate::model::Message;
use crate::model::analysis::{Action, Cursor, EngineStatus, Mistake, Review};
use crate::rules::Rules;
use crate::text::{Text, tr};
use crate::web::components::Button;
use crate::web::components::board::enter_board;
use crate::web::context::{Dispatch, use_dispatch, use_text};
use crate::web::pages::study_layout::REVIEW_ID;
use crate::web::platform::dom::{bring_into_view, scroll_to_top};

#[derive(PartialEq, Properties)]
pub struct ReviewSectionProps {
    pub cursor: Cursor,
    pub review: Option<Rc<Review>>,
    pub status: EngineStatus,
    /// The findings would give away the move that is being looked for.
    pub is_seeking_better_move: bool,
}

#[component]
pub fn ReviewSection(
    ReviewSectionProps { cursor, review, status, is_seeking_better_move }: &ReviewSectionProps,
) -> Html {
    let (text, dispatch, rules) = (use_text(), use_dispatch(), cursor.position().rules());
    let has_failed = *status == EngineStatus::ReviewFailed;
    let (label, action) = match review {
        _ if has_failed => (tr!(text, "try-again"), Action::RetryEngine),
        Some(review) if !review.is_done() => (tr!(text, "cancel-review"), Action::CancelReview),
        Some(_) => (tr!(text, "review-again"), Action::StartReview),
        None => (tr!(text, "start-review"), Action::StartReview),
    };
    let class = if review.is_some() { "action quiet" } else { "action primary" };
    html! {
        <section id={REVIEW_ID} class={classes!("review", review.is_some().then_some("card"))} hidden={!cursor.has_moves() || *is_seeking_better_move}>
            <div class="heading">
                <h2 class={review.is_none().then_some("visually-hidden")}>{ tr!(text, "review-heading") }</h2>
                // One button serves throughout, so that it keeps the focus.
                <Button {class} icon={review.is_none().then_some("review")} {label} on_press={dispatch.always(action)} />
            </div>
            if let Some(review) = review {
                if review.is_done() {
                    <p><strong>{ text.message(rules, &Message::Reviewed { mistakes: review.mistakes().count() }) }</strong></p>
                    <Graph {review} shown_ply={review.ply_at(cursor)} />
                    { findings(review, rules, &text, &dispatch) }
                } else if has_failed {
                    <p class="notice">{ text.message(rules, &Message::ComputerFailed) }</p>
                } else {
                    <label class="field">
                        { text.progress(review.plies_done(), review.plies()) }
                        <progress max={review.plies().to_string()} value={review.plies_done().to_string()} />
                    </label>
                    <Graph {review} shown_ply={review.ply_at(cursor)} />
                }
            }
        </section>
    }
}

/// Takes the focus from a button that leaves the next move to the board.
pub fn go_to_board((): ()) {
    scroll_to_top();
    enter_board();
}

fn findings(review: &Review, rules: Rules, text: &Text, dispatch: &Dispatch) -> Html {
    let phase = |phase| html! { <li>{ text.phase(rules, &phase) }</li> };
    let mistake = |mistake: Mistake| {
        let id = AttrValue::from(format!("mistake-{}", mistake.ply));
        let see =
            dispatch.always(Action::SeeMistake(mistake.ply)).reform(|()| bring_into_view(VIEW_ID));
        html! {
            <li key={mistake.ply}>
                <p id={&id}>{ text.message(rules, &Message::Mistake(mistake)) }</p>
                <div>
                    <Button class="quiet" label={tr!(text, "see-mistake")} described_by={id.clone()} on_press={see} />
                    <Button
                        label={tr!(text, "retry-mistake")}
                        described_by={id.clone()}
                        on_press={dispatch.always(Action::RetryMistake(mistake.ply))}
                        on_leave={Callback::from(go_to_board)}
                    />
                </div>
            </li>
        }
    };
    html! {
        <>
            <details>
                <summary>{ tr!(text, "graph-in-words") }</summary>
                <ul class="phases">{ for review.phases().into_iter().map(phase) }</ul>
            </details>
            <ul class="mistakes">{ for review.mistakes().map(mistake) }</ul>
        </>
    }
}
