use yew::prelude::*;

use super::View;
use crate::play::{Action, ReadOut, Verbosity};
use crate::text::tr;

/// A button for each key that tells something, since a phone has no keys. `more` are buttons too.
pub fn readings(view: &View, more: Html) -> Html {
    let text = view.text();
    let readings = [
        (ReadOut::OwnRow, tr!(text, "own-row")),
        (ReadOut::OtherRow, tr!(text, "other-row")),
        (ReadOut::Score, tr!(text, "score")),
        (ReadOut::LastMove, tr!(text, "last-move")),
    ];
    let reading = |(reading, label): (_, String)| {
        let onclick = view.on_click(Action::Read(reading));
        html! { <button type="button" {onclick}>{ label }</button> }
    };
    html! {
        <section class="readings">
            <h2 class="visually-hidden">{ tr!(text, "readings-heading") }</h2>
            <div>{ for readings.map(reading) }</div>
            // Zoomed in, the status line may be out of sight.
            <p aria-hidden="true">{ text.announcements(view.rules(), Verbosity::Full, view.app.answer()) }</p>
            <div>{ more }</div>
        </section>
    }
}
