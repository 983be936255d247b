use yew::prelude::*;

use super::View;

/// Not a live region: the same sentences are announced through the log, once.
#[component]
pub fn Status(view: &View) -> Html {
    let status = view.app.status();
    let words = |remarks| view.text().remarks(view.rules(), remarks);
    // The warnings that come with a turn are set lighter than the turn itself.
    let (headline, warnings) = status.headline.split_at(status.headline.len().min(1));
    html! {
        <div class="status">
            <p class="headline"><strong>{ words(headline) }</strong>{ " " }{ words(warnings) }</p>
            <p class="details">{ words(&status.details) }</p>
        </div>
    }
}
