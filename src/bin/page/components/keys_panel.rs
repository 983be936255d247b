use awale::text::tr;
use yew::prelude::*;

use awale::ui::View;
use awale::ui::board::SHORTCUTS;

pub fn keys_panel(view: &View) -> Html {
    let text = view.text();
    let shortcuts = SHORTCUTS.map(|(key, name, _)| (key.to_string(), name(text)));
    let line = |(keys, purpose): (String, String)| html! { <li><kbd>{ keys }</kbd>{ " " }{ purpose }</li> };
    html! {
        <>
            <ul class="keys">{ for text.named_keys().into_iter().chain(shortcuts).map(line) }</ul>
            <p>{ tr!(text, "keys-scope") }</p>
        </>
    }
}
