//! The strip above the board, which only a match, a timed game or a game by link has.

use yew::prelude::*;

use super::panels::{Panel, Panels};
use crate::model::game::{LinkTurn, Match, Round};
use crate::model::play::{Action, PlayScreen};
use crate::text::{Text, points, tr};
use crate::web::components::Button;
use crate::web::context::Dispatch;
use crate::web::platform::dom::focus;

const PASTE_ID: &str = "paste-link";

/// Once a game is over, its card has all that is left to do.
pub fn game_bar(
    screen: &PlayScreen,
    round: &Round,
    text: &Text,
    dispatch: &Dispatch,
    panels: &Panels,
) -> Option<Html> {
    let is_on = screen.board().outcome().is_none();
    let score = round.series().map(|series| match_score(series, screen, text));
    let pause = round.time_control().filter(|_| is_on).map(|_| {
        let label = if screen.is_paused(round) { tr!(text, "unpause") } else { tr!(text, "pause") };
        html! { <Button id="pause" class="action" {label} on_press={dispatch.always(Action::TogglePause)} /> }
    });
    let post = (is_on && round.is_by_link()).then(|| {
        let turn = round.link_turn().filter(|_| !screen.board().is_animating());
        post(turn, text, dispatch, panels)
    });
    (score.is_some() || pause.is_some() || post.is_some())
        .then(|| html! { <div class="game-bar">{ score }<>{ pause }</><>{ post }</></div> })
}

fn match_score(series: Match, screen: &PlayScreen, text: &Text) -> Html {
    let (board, seating) = (screen.board(), screen.board().seating());
    let (near, standing) = (seating.near_side(), series.after(board.outcome()));
    let name = |side| html! { <bdi>{ text.player_name(seating.player(side)) }</bdi> };
    let [own, other] = [near, near.other()].map(|side| points(standing.half_points(side)));
    html! {
        <div class="match-score">
            <p class="caption">{ text.match_game(board.rules(), series) }</p>
            <p>{ name(near) }<strong>{ format!(" {own} – {other} ") }</strong>{ name(near.other()) }</p>
        </div>
    }
}

/// The two buttons stay through every turn, so that the board does not move and the focus is not lost.
fn post(turn: Option<LinkTurn>, text: &Text, dispatch: &Dispatch, panels: &Panels) -> Html {
    let panels = panels.clone();
    let paste =
        move |()| panels.open_returning_to(Panel::Paste, Callback::from(|()| focus(PASTE_ID)));
    html! {
        <>
            <button
                type="button"
                id="send-turn"
                class={classes!("action", (turn == Some(LinkTurn::ToSend)).then_some("primary"))}
                aria-disabled={turn.is_none_or(|it| it == LinkTurn::Yours).then_some("true")}
                onclick={dispatch.always(Action::SendTurn)}
            >
                { if turn == Some(LinkTurn::Theirs) { tr!(text, "send-again") } else { tr!(text, "send-turn") } }
            </button>
            <Button id={PASTE_ID} class="action" label={tr!(text, "paste-link")} on_press={paste} />
        </>
    }
}
