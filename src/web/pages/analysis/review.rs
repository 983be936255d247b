//! The review: how each side played, its costliest moves, and how the advantage went.

use std::rc::Rc;

use yew::prelude::*;

use super::VIEW_ID;
use super::graph::graph;
use crate::coach::{Review, ReviewedMove};
use crate::model::analysis::{Action, Cursor, EngineStatus, puzzle_of};
use crate::model::game::AnalysedGame;
use crate::model::{Message, Route};
use crate::rules::{Rules, Side};
use crate::school::Task;
use crate::text::{Text, tr};
use crate::web::components::{Button, Link, meter};
use crate::web::context::{Dispatch, use_dispatch, use_text};
use crate::web::pages::study_layout::REVIEW_ID;
use crate::web::platform::dom::bring_into_view;

#[derive(PartialEq, Properties)]
pub struct ReviewSectionProps {
    pub cursor: Cursor,
    pub review: Option<Rc<Review>>,
    pub status: EngineStatus,
}

#[component]
pub fn ReviewSection(ReviewSectionProps { cursor, review, status }: &ReviewSectionProps) -> Html {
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
        <section id={REVIEW_ID} class={classes!("review", review.is_some().then_some("card"))} hidden={!cursor.has_moves()}>
            <div class="heading">
                <h2 class={review.is_none().then_some("visually-hidden")}>{ tr!(text, "review-heading") }</h2>
                // One button serves throughout, so that it keeps the focus.
                <Button {class} icon={review.is_none().then_some("review")} {label} on_press={dispatch.always(action)} />
            </div>
            if let Some(review) = review {
                if has_failed {
                    <p class="notice">{ text.message(rules, &Message::ComputerFailed) }</p>
                } else if !review.is_done() {
                    <label class="field">
                        { text.progress(review.reviewed().len(), review.plies()) }
                        <progress max={review.plies().to_string()} value={review.reviewed().len().to_string()} />
                    </label>
                }
                { Findings { review, game: cursor.game(), rules, text: &text, dispatch: &dispatch }.all() }
                { graph(review, cursor, &text, &dispatch) }
            }
        </section>
    }
}

struct Findings<'a> {
    review: &'a Review,
    game: &'a AnalysedGame,
    rules: Rules,
    text: &'a Text,
    dispatch: &'a Dispatch,
}

impl Findings<'_> {
    /// If neither side is the person's, each has its own review.
    fn all(&self) -> Html {
        let (text, person) = (self.text, self.game.players().person());
        let sides = Side::BOTH.into_iter().filter(|&side| person.is_none_or(|it| it == side));
        let chances = person.map(|side| self.review.chances(side)).unwrap_or_default();
        let taken = chances.iter().filter(|it| it.is_taken()).count();
        let rows =
            chances.iter().map(|it| self.row("chance", it.mistake, text.chance(self.rules, it)));
        html! {
            <>
                <>{ for sides.map(|side| self.of_side(side)) }</>
                <details hidden={chances.is_empty()}>
                    <summary>{ tr!(text, "review-chances", done = taken, total = chances.len()) }</summary>
                    { list(rows.collect()) }
                </details>
            </>
        }
    }

    fn of_side(&self, side: Side) -> Html {
        let (Findings { review, game, text, .. }, seating) = (self, self.game.players());
        let (player, accuracy) = (seating.player(side), review.scorecard(side).accuracy);
        let name = text.list(
            game.record
                .tags
                .player(side)
                .map(String::from)
                .into_iter()
                .chain([text.player_name(player)]),
        );
        let best = review.best_move(side).map(|it| {
            let words =
                tr!(text, "review-best-move", move_number = it.ply + 1, pit = it.played.number());
            self.row("best", it, words)
        });
        // Between friends, the turning point is told to whoever made it.
        let turn = review
            .turning_point()
            .filter(|it| seating.person().is_some() || it.played.side() == side);
        let turn = turn.map(|it| {
            self.row("turn", it, text.turning_point(seating.player(it.played.side()), it))
        });
        let costliest = review.costliest(side);
        let rows =
            costliest.iter().map(|it| self.row(MISTAKE, it, text.mistake(self.rules, player, it)));
        let heading = match costliest.len() {
            0 if !review.is_done() => String::new(),
            mistakes => tr!(text, "review-costliest", mistakes = mistakes),
        };
        html! {
            <div>
                <h3 hidden={seating.person().is_some()}>{ name }</h3>
                if let Some(percent) = accuracy {
                    <p class="accuracy">{ tr!(text, "review-accuracy", percent = percent) }{ meter(percent.into(), 100) }</p>
                }
                { list(best.into_iter().chain(turn).collect()) }
                if seating.person().is_some() {
                    <h3 hidden={heading.is_empty()}>{ heading }</h3>
                } else {
                    <h4 hidden={heading.is_empty()}>{ heading }</h4>
                }
                { list(rows.collect()) }
            </div>
        }
    }

    /// Each finding can be played on the board, and a mistake can be tried again as a puzzle. Those buttons
    /// wait for the review's end, since a row that a later move displaces would take the focus with it.
    fn row(&self, kind: &str, reviewed: &ReviewedMove, words: String) -> Html {
        let (text, id) = (self.text, AttrValue::from(format!("{kind}-{}", reviewed.ply)));
        let see = self
            .dispatch
            .always(Action::Demonstrate(reviewed.ply))
            .reform(|()| bring_into_view(VIEW_ID));
        html! {
            <li key={id.as_str()}>
                <p id={&id}>{ words }</p>
                <div hidden={!self.review.is_done()}>
                    <Button class="quiet" label={tr!(text, "see-mistake")} described_by={id.clone()} on_press={see} />
                    if kind == MISTAKE {
                        <Link class="action" to={Route::Exercise(Task::Own(puzzle_of(reviewed, self.game)))} described_by={id.clone()}>
                            { tr!(text, "retry-mistake") }
                        </Link>
                    }
                </div>
            </li>
        }
    }
}

const MISTAKE: &str = "mistake";

fn list(rows: Vec<Html>) -> Html {
    html! { <ul class="findings" hidden={rows.is_empty()}>{ for rows }</ul> }
}
