use yew::prelude::*;

/// Draws one of the `icon-` drawings of art.svg. An icon always goes with a name in words.
pub fn icon(name: &str) -> Html {
    html! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <use href={format!("#icon-{name}")} />
        </svg>
    }
}
