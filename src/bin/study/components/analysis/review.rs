//! The review: its progress, its findings, and trying again.

use awale::study::{Action, Attempt, Message, Mistake, Review, Verdict};
use awale::text::tr;
use awale::ui::address::scroll_to_top;
use awale::ui::board::enter_board;
use awale::ui::dom::{on_leaving_click, on_single_click};
use yew::prelude::*;

use super::VIEW_ID;
use super::graph::graph;
use crate::components::Desk;
use crate::components::messages::bring_into_view;

pub fn review(desk: &Desk) -> Html {
    let (text, study) = (desk.text(), &desk.study);
    let review = study.review();
    let (caption, action) = match review {
        Some(review) if !review.is_done() => (tr!(text, "cancel-review"), Action::CancelReview),
        Some(_) => (tr!(text, "review-again"), Action::StartReview),
        None => (tr!(text, "start-review"), Action::StartReview),
    };
    let has_moves = study.subject().record.continuations(Default::default()).next().is_some();
    html! {
        // The findings would give away the move that is being looked for.
        <section class="review" hidden={!has_moves || study.is_searching()}>
            <div class="heading">
                <h2>{ tr!(text, "review-heading") }</h2>
                // One button throughout, so that it keeps the focus.
                { desk.button(caption, action) }
            </div>
            if let Some(review) = review {
                { findings(desk, review) }
            }
        </section>
    }
}

fn findings(desk: &Desk, review: &Review) -> Html {
    let (text, [done, all]) = (desk.text(), review.progress());
    if !review.is_done() {
        return html! {
            <>
                <label class="field">
                    { text.progress(done, all) }
                    <progress max={all.to_string()} value={done.to_string()} />
                </label>
                { graph(desk, review) }
            </>
        };
    }
    let phase = |phase| html! { <li>{ text.phase(desk.rules(), &phase) }</li> };
    html! {
        <>
            <p><strong>{ desk.words(&Message::Reviewed { mistakes: review.mistakes().count() }) }</strong></p>
            { graph(desk, review) }
            <details>
                <summary>{ tr!(text, "graph-in-words") }</summary>
                <ul class="phases">{ for review.phases().into_iter().map(phase) }</ul>
            </details>
            <ul class="mistakes">{ for review.mistakes().map(|it| mistake(desk, it)) }</ul>
        </>
    }
}

fn mistake(desk: &Desk, mistake: Mistake) -> Html {
    let (text, id) = (desk.text(), format!("mistake-{}", mistake.ply));
    let see = desk.sender(Action::SeeMistake(mistake.ply)).reform(|()| bring_into_view(VIEW_ID));
    html! {
        <li>
            <p id={id.clone()}>{ desk.words(&Message::Mistake(mistake)) }</p>
            <div>
                <button type="button" aria-describedby={id.clone()} onclick={on_single_click(see)}>
                    { tr!(text, "see-mistake") }
                </button>
                <button type="button" aria-describedby={id} onclick={at_board(desk, Action::Retry(mistake.ply))}>
                    { tr!(text, "retry-mistake") }
                </button>
            </div>
        </li>
    }
}

/// If the game's next move is one, or its last.
pub fn mistake_here(desk: &Desk) -> Option<Html> {
    let (review, cursor) = (desk.study.review()?, desk.study.cursor());
    let ply =
        Some(desk.study.subject().record.ply(cursor)).filter(|&ply| review.node(ply) == cursor)?;
    let mistake = review.mistake(ply).or_else(|| review.mistake(ply.checked_sub(1)?))?;
    let words =
        [Message::Mistake(mistake), Message::Better(mistake.better)].map(|it| desk.words(&it));
    Some(html! { <p class="note">{ words.join(" ") }</p> })
}

pub fn attempt(desk: &Desk, Attempt { mistake, verdict }: Attempt) -> Html {
    let text = desk.text();
    let button = |caption, action| {
        html! { <button type="button" onclick={at_board(desk, action)}>{ caption }</button> }
    };
    let next = desk.study.review().and_then(|it| it.mistakes().find(|it| it.ply > mistake.ply));
    let message = verdict.map_or(Message::FindBetter(mistake), Message::Verdict);
    html! {
        <div class={classes!("attempt", matches!(verdict, Some(Verdict::Found(_))).then_some("found"))}>
            <p><strong>{ desk.words(&message) }</strong></p>
            <div class="buttons">
                { matches!(verdict, Some(Verdict::FallsShort(..))).then(|| button(tr!(text, "retry-mistake"), Action::Retry(mistake.ply))) }
                { desk.study.is_searching().then(|| button(tr!(text, "show-solution"), Action::ShowSolution)) }
                { next.map(|next| button(tr!(text, "next-mistake"), Action::Retry(next.ply))) }
                { button(tr!(text, "back-to-review"), Action::SeeMistake(mistake.ply)) }
            </div>
        </div>
    }
}

/// For a button that goes once it has acted, and leaves the next move to the board.
fn at_board(desk: &Desk, action: Action) -> Callback<MouseEvent> {
    let go = || {
        scroll_to_top();
        enter_board();
    };
    on_leaving_click(go, desk.sender(action))
}
