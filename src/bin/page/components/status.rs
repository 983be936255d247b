use awale::play::{Player, Remark, Status as Remarks};
use awale::text::Label;
use yew::prelude::*;

use super::View;

/// Not a live region: the same sentences are announced through the log, once.
#[component]
pub fn Status(view: &View) -> Html {
    let (text, Remarks { headline, news, reason }) = (view.text(), view.app.status());
    let words = |remarks| text.remarks(view.rules(), remarks);
    let (headline, warnings) = headline.split_at(headline.len().min(1));
    // A refusal stands alone: it often repeats a warning.
    let refusal = warnings.iter().position(|remark| matches!(remark, Remark::Refused(_)));
    let warnings = &warnings[refusal.unwrap_or(0)..];
    // A small screen drops the oldest news rather than shrink the board.
    let last_turn = news.iter().rposition(|remark| matches!(remark, Remark::Played { .. }));
    let (earlier, latest) = news.split_at(last_turn.unwrap_or(0));
    let is_pressing = !warnings.is_empty() || reason.is_some();
    let welcome = view.app.round().is_untouched() && news.is_empty() && view.app.frame().is_none();
    let faces_far = view.app.active_side().is_some_and(|side| view.app.is_turned(side));
    let is_won = matches!(headline, [Remark::Won { player, .. }] if *player != Player::Computer);
    let class = classes!(
        "status",
        reason.is_some().then_some("result"),
        is_won.then_some("won"),
        is_pressing.then_some("pressing"),
        faces_far.then_some("turned"),
    );
    html! {
        <div {class}>
            <p class="headline">{ words(headline) }</p>
            <p class="details">
                <span class="earlier">{ words(earlier) }</span>{ " " }
                <span class="latest">{ words(latest) }</span>{ " " }
                <strong>{ words(warnings) }</strong>{ words(reason.as_slice()) }
                if welcome && !is_pressing {
                    { text.label(Label::Invitation) }{ " " }{ text.label(Label::HowToMove) }
                }
            </p>
        </div>
    }
}
