use awale::text::{Entry, Label};
use yew::prelude::*;

use awale::ui::View;
use awale::ui::board::SHORTCUTS;

pub fn keys_panel(view: &View) -> Html {
    let text = view.text();
    let shortcuts = SHORTCUTS.map(|(key, label, _)| Entry(key, text.label(label)));
    let line = |Entry(keys, purpose)| html! { <li><kbd>{ keys }</kbd>{ " " }{ purpose }</li> };
    html! {
        <>
            <ul class="keys">{ for text.named_keys().into_iter().chain(shortcuts).map(line) }</ul>
            <p>{ text.label(Label::KeysScope) }</p>
        </>
    }
}
