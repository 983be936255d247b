use yew::prelude::*;

use super::icon;

/// Draws a row that unfolds to show its content.
pub fn folded(class: &'static str, drawing: &str, name: String, content: Html) -> Html {
    html! {
        <details class={classes!("rows", "folded", class)}>
            <summary class="row-action">{ icon(drawing) }<span>{ name }</span>{ icon("unfold") }</summary>
            <div class="stack">{ content }</div>
        </details>
    }
}
