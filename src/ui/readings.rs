use yew::prelude::*;

use super::View;
use crate::play::{Action, Reading, Wording};
use crate::text::Label;

const READINGS: [(Reading, Label); 4] = [
    (Reading::OwnRow, Label::OwnRow),
    (Reading::OtherRow, Label::OtherRow),
    (Reading::Score, Label::Score),
    (Reading::LastMove, Label::LastMove),
];

/// A button for each key that tells something, since a phone has no keys. `more` are buttons too.
pub fn readings(view: &View, more: Html) -> Html {
    let text = view.text();
    let reading = |(reading, label)| {
        let onclick = view.on_click(Action::Read(reading));
        html! { <button type="button" {onclick}>{ text.label(label) }</button> }
    };
    html! {
        <section class="readings">
            <h2 class="visually-hidden">{ text.label(Label::ReadingsHeading) }</h2>
            <div>{ for READINGS.map(reading) }</div>
            // Zoomed in, the status line may be out of sight.
            <p aria-hidden="true">{ text.remarks(view.rules(), Wording::Full, view.app.answer()) }</p>
            <div>{ more }</div>
        </section>
    }
}
