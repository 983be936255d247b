use yew::prelude::*;

/// Draws a share as a bar. It is hidden from screen readers, so the words beside it must give the numbers.
pub fn meter(part: usize, whole: usize) -> Html {
    html! { <progress class="meter" aria-hidden="true" max={whole.to_string()} value={part.to_string()} /> }
}
