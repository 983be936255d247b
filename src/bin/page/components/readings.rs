use awale::play::{Action, Reading, Wording};
use awale::text::Label;
use yew::prelude::*;

use super::View;
use super::panel::{Panel, Panels};

const READINGS: [(Reading, Label); 4] = [
    (Reading::OwnRow, Label::OwnRow),
    (Reading::OtherRow, Label::OtherRow),
    (Reading::Score, Label::Score),
    (Reading::LastMove, Label::LastMove),
];

/// A button for each key that tells something, since a phone has no keys. They come straight under
/// the first screen, so that the pits and the status line stay in reach.
pub fn readings(view: &View, panels: &Panels) -> Html {
    let text = view.text();
    let reading = |(reading, label)| {
        let onclick = view.on_click(Action::Read(reading));
        html! { <button type="button" {onclick}>{ text.label(label) }</button> }
    };
    let opener = |panel: Panel| {
        html! {
            <button type="button" id={panel.id()} aria-haspopup="dialog" onclick={panels.opener(panel)}>
                { panel.title(text) }
            </button>
        }
    };
    html! {
        <section class="readings">
            <h2 class="visually-hidden">{ text.label(Label::ReadingsHeading) }</h2>
            <div>{ for READINGS.map(reading) }</div>
            // Zoomed in, the status line may be out of sight.
            <p aria-hidden="true">{ text.remarks(view.rules(), Wording::Full, view.app.answer()) }</p>
            <div>{ for [Panel::Moves, Panel::Keys].map(opener) }</div>
        </section>
    }
}
