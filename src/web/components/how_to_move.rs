use yew::prelude::*;

use crate::text::{Text, tr};

/// Says how to play a pit. The advice on keys shows only once a keyboard or a mouse has been used.
pub fn how_to_move(text: &Text) -> Html {
    html! {
        <>
            { tr!(text, "how-to-move") }
            <span class="for-keyboard">{ " " }{ tr!(text, "how-to-move-by-key") }</span>
        </>
    }
}
