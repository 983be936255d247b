use yew::prelude::*;

use crate::model::Route;
use crate::model::game::{Announcement, Player};
use crate::model::play::{PlayScreen, Status};
use crate::model::store::{Profile, Settings, Verbosity};
use crate::rules::Rules;
use crate::text::tr;
use crate::web::components::Button;
use crate::web::context::{use_dispatch, use_text};

#[derive(PartialEq, Properties)]
pub struct StatusLineProps {
    rules: Rules,
    status: Status,
    /// Before the first move, the line says how to play and invites the person to an exercise.
    invitation: Option<Invitation>,
    /// Face to face, the line is turned to whoever is to move.
    is_turned: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Invitation {
    Lessons,
    DailyPuzzle,
}

impl StatusLineProps {
    pub fn of(screen: &PlayScreen, profile: &Profile, settings: Settings) -> StatusLineProps {
        let (board, status) = (screen.board(), screen.status());
        let is_quiet = status.news.is_empty() && status.alert.is_empty() && !board.is_animating();
        let invitation = (is_quiet && status.ending.is_none() && profile.round().is_untouched())
            .then(|| {
                if profile.is_newcomer() { Invitation::Lessons } else { Invitation::DailyPuzzle }
            });
        let is_far_sides_turn = board.active_side() == Some(board.seating().near_side().other());
        let is_turned = is_far_sides_turn && settings.is_face_to_face(board.seating());
        StatusLineProps { rules: board.rules(), status, invitation, is_turned }
    }
}

/// The line is not a live region, since the same facts are announced through the log.
#[component]
pub fn StatusLine(
    &StatusLineProps { rules, ref status, invitation, is_turned }: &StatusLineProps,
) -> Html {
    let (text, dispatch, Status { headline, news, alert, ending }) =
        (use_text(), use_dispatch(), status);
    let words = |announcements| text.announcements(rules, Verbosity::Full, announcements);
    // A small screen drops the oldest news rather than shrink the board.
    let last_turn = news.iter().rposition(|it| matches!(it, Announcement::Played { .. }));
    let (earlier, latest) = news.split_at(last_turn.unwrap_or(0));
    let is_won =
        matches!(headline, Announcement::Won { player, .. } if *player != Player::Computer);
    let class = classes!(
        "status",
        ending.is_some().then_some("result"),
        is_won.then_some("won"),
        (!alert.is_empty() || ending.is_some()).then_some("pressing"),
        is_turned.then_some("turned"),
    );
    let invitation = invitation.map(|invitation| match invitation {
        Invitation::Lessons => (tr!(text, "learn-invitation"), Route::NextLesson(rules)),
        Invitation::DailyPuzzle => (tr!(text, "daily-puzzle"), Route::DailyPuzzle(rules)),
    });
    html! {
        <div {class}>
            <h2 class="headline">{ text.announcement(rules, headline) }</h2>
            <p class="details">
                <span class="earlier">{ words(earlier) }</span>{ " " }
                <span class="latest">{ words(latest) }</span>{ " " }
                <strong>{ words(alert) }</strong>{ words(ending.as_slice()) }
                if invitation.is_some() {
                    { tr!(text, "how-to-move") }
                }
            </p>
            if let Some((label, route)) = invitation {
                <Button id="invitation" class="invitation" {label} on_press={dispatch.always(route)} />
            }
        </div>
    }
}
