use yew::prelude::*;

use crate::model::analysis::Purpose;
use crate::model::game::{Announcement, LinkTurn};
use crate::model::play::{self, PlayScreen, Status};
use crate::model::store::{LadderOffer, Profile, Settings, Verbosity};
use crate::model::{Action, GameSource, Route};
use crate::rules::Rules;
use crate::text::{Text, tr};
use crate::web::components::board::enter_board;
use crate::web::components::{Button, Link, how_to_move, icon};
use crate::web::context::{Dispatch, use_dispatch, use_text};
use crate::web::platform::dom::bring_into_view;

const RESULT_ID: &str = "result";

#[derive(PartialEq, Properties)]
pub struct StatusLineProps {
    rules: Rules,
    status: Status,
    /// Before the first move, the line says how to play.
    explains: bool,
    /// Face to face, the line is turned to whoever is to move.
    is_turned: bool,
    next_step: NextStep,
    offer: Option<LadderOffer>,
    has_review: bool,
}

/// The main action of a finished game.
#[derive(Clone, Copy, PartialEq)]
enum NextStep {
    Rematch,
    NextGame,
    SendTurn,
}

impl StatusLineProps {
    pub fn of(screen: &PlayScreen, profile: &Profile, settings: Settings) -> StatusLineProps {
        let (board, round) = (screen.board(), profile.round());
        let status = screen.status(round);
        let is_quiet = status.news.is_empty() && status.alert.is_empty() && !board.is_animating();
        let explains = is_quiet
            && status.ending.is_none()
            && round.is_untouched()
            && round.link_turn() != Some(LinkTurn::ToSend);
        let is_far_sides_turn = board.active_side() == Some(board.seating().near_side().other());
        let is_turned = is_far_sides_turn && settings.is_face_to_face(board.seating());
        let next_step = match round.link_turn() {
            Some(_) => NextStep::SendTurn,
            None if round.match_to_go_on().is_some() => NextStep::NextGame,
            None => NextStep::Rematch,
        };
        let has_review = !profile.forbids_analysis(round);
        let (rules, offer) = (board.rules(), LadderOffer::of(profile));
        StatusLineProps { rules, status, explains, is_turned, next_step, offer, has_review }
    }
}

/// The line is not a live region, since the same facts are announced through the log. At the end of a
/// game it becomes a card, with the result and what to do next.
#[component]
pub fn StatusLine(props: &StatusLineProps) -> Html {
    let &StatusLineProps { rules, ref status, explains, is_turned, .. } = props;
    let (text, dispatch, Status { headline, news, alert, ending, .. }) =
        (use_text(), use_dispatch(), status);
    // With large text, the card may be under the first screen.
    use_effect_with(ending.is_some(), |_| bring_into_view(RESULT_ID));
    let words = |announcements| text.announcements(rules, Verbosity::Full, announcements);
    // A small screen drops the oldest news rather than shrink the board.
    let last_turn = news.iter().rposition(|it| matches!(it, Announcement::Played { .. }));
    let (earlier, latest) = news.split_at(last_turn.unwrap_or(0));
    let is_won = status.is_celebrated;
    let class = classes!(
        "status",
        ending.is_some().then_some("result"),
        is_won.then_some("won"),
        (!alert.is_empty() || ending.is_some()).then_some("pressing"),
        is_turned.then_some("turned"),
    );
    html! {
        <>
            <div class="status-area">
                <div id={ending.is_some().then_some(RESULT_ID)} {class}>
                    <h2 class="headline">
                        if ending.is_some() {
                            { icon(if is_won { "cup" } else { "sprout" }) }
                        }
                        { text.announcement(rules, headline) }
                    </h2>
                    <p class="details">
                        <span class="earlier">{ words(earlier) }</span>{ " " }
                        <span class="latest">{ words(latest) }</span>{ " " }
                        <strong>{ words(alert) }</strong>{ " " }{ words(ending.as_slice()) }
                        if explains {
                            { how_to_move(&text) }
                        }
                    </p>
                    if ending.is_some() {
                        { next_steps(props, &text, &dispatch) }
                    }
                </div>
            </div>
            if is_won {
                <div class="confetti" />
            }
        </>
    }
}

fn next_steps(props: &StatusLineProps, text: &Text, dispatch: &Dispatch) -> Html {
    // A share sheet opens only just after a press, so that one does not wait for the focus to leave.
    let to_board = || Some(Callback::from(|()| enter_board()));
    let (label, action, on_leave) = match props.next_step {
        NextStep::Rematch => (tr!(text, "rematch"), play::Action::Rematch, to_board()),
        NextStep::NextGame => (text.next_game(props.rules), play::Action::Rematch, to_board()),
        NextStep::SendTurn => (tr!(text, "send-turn"), play::Action::SendTurn, None),
    };
    let offer = props.offer.map(|offer| match offer {
        LadderOffer::Harder(level) | LadderOffer::Easier(level) => html! {
            <Button class="action primary" label={text.ladder_offer(offer)} on_leave={to_board()} on_press={dispatch.always(play::Action::Challenge(level))} />
        },
        LadderOffer::Lesson => html! {
            <Link class="action primary" to={Route::NextLesson(props.rules)}>{ text.ladder_offer(offer) }</Link>
        },
    });
    let class = if offer.is_some() { "action" } else { "action primary" };
    html! {
        <div class="next-steps">
            <>{ offer }</>
            <Button {class} {label} {on_leave} on_press={dispatch.always(action)} />
            if props.has_review {
                <Link
                    id="to-review"
                    class="action"
                    to={Route::Analysis(GameSource::Current)}
                    on_follow={dispatch.always(Action::OpenAnalysis(Purpose::Review))}
                >
                    { tr!(text, "review-button") }
                </Link>
            }
        </div>
    }
}
