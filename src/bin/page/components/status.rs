use awale::play::{Action, Announcement, Errand, Player, Status as Remarks, Verbosity};
use awale::text::tr;
use yew::prelude::*;

use awale::ui::View;

/// Not a live region: the same facts are announced through the log, once.
pub fn status(view: &View) -> Html {
    let (text, Remarks { headline, news, pressing, reason }) = (view.text(), view.app.status());
    let words = |remarks| text.announcements(view.rules(), Verbosity::Full, remarks);
    // A small screen drops the oldest news rather than shrink the board.
    let last_turn = news.iter().rposition(|remark| matches!(remark, Announcement::Played { .. }));
    let (earlier, latest) = news.split_at(last_turn.unwrap_or(0));
    let is_pressing = !pressing.is_empty() || reason.is_some();
    let is_still = news.is_empty() && view.app.frame().is_none() && !is_pressing;
    let welcome = view.app.round().is_untouched() && is_still;
    let faces_far = view.app.active_side().is_some_and(|side| view.app.is_turned(side));
    let is_won = matches!(headline, Announcement::Won { player, .. } if player != Player::Computer);
    let class = classes!(
        "status",
        view.app.outcome().is_some().then_some("result"),
        is_won.then_some("won"),
        is_pressing.then_some("pressing"),
        faces_far.then_some("turned"),
    );
    html! {
        <div {class}>
            <h2 class="headline">{ text.announcement(view.rules(), &headline) }</h2>
            <p class="details">
                <span class="earlier">{ words(earlier) }</span>{ " " }
                <span class="latest">{ words(latest) }</span>{ " " }
                <strong>{ words(&pressing) }</strong>{ words(reason.as_slice()) }
                if welcome {
                    { tr!(text, "how-to-move") }
                }
            </p>
            if welcome {
                { invitation(view) }
            }
        </div>
    }
}

/// To the lessons for a newcomer, and to the day's puzzle for anyone else.
fn invitation(view: &View) -> Html {
    let (errand, label) = match view.app.profile().is_newcomer() {
        true => (Errand::Learn, tr!(view.text(), "learn-invitation")),
        false => (Errand::DailyPuzzle, tr!(view.text(), "daily-puzzle")),
    };
    html! {
        <button type="button" class="invitation" onclick={view.on_single_click(Action::Study(errand))}>
            { label }
        </button>
    }
}
