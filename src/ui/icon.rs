use yew::prelude::*;

/// One of the `icon-` drawings in art.svg. It always goes with a name in words.
pub fn icon(name: &str) -> Html {
    html! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <use href={format!("#icon-{name}")} />
        </svg>
    }
}
