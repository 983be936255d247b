use awale::play::{Announcement, Verbosity};
use yew::prelude::*;

use awale::ui::View;

/// Every ply, the latest first: it is the one most often looked for.
pub fn moves_panel(view: &View) -> Html {
    let (text, round) = (view.text(), view.app.round());
    let words =
        |remarks: &[Announcement]| text.announcements(view.rules(), Verbosity::Full, remarks);
    let plies = round.game().moves().len();
    let start = (plies == 0).then_some(Announcement::NoMoveYet);
    html! {
        <>
            <p>{ words(&start.into_iter().chain(round.prompt()).collect::<Vec<_>>()) }</p>
            <ol class="moves" reversed=true hidden={plies == 0}>
                for ply in (0..plies).rev() {
                    <li key={ply}>{ words(&round.describe_ply(ply)) }</li>
                }
            </ol>
        </>
    }
}
