//! What came of the last thing asked for. It is spoken through the log, so this is no live region.

use awale::study::Message;
use awale::text::tr;
use awale::ui::dom::element;
use web_sys::{HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::Desk;

const ID: &str = "messages";

/// Those that `belongs` picks.
pub fn messages(desk: &Desk, belongs: fn(&Message) -> bool) -> Html {
    let messages: Vec<_> = desk.study.messages().iter().filter(|it| belongs(it)).collect();
    let is_warning = messages.iter().any(|it| it.is_warning());
    let link = messages.iter().find_map(|message| match message {
        Message::Link { link, .. } => Some(link.clone()),
        _ => None,
    });
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div
            id={(!messages.is_empty()).then_some(ID)}
            class={classes!("transfer", is_warning.then_some("warning"))}
            hidden={messages.is_empty()}
        >
            { for messages.iter().map(|message| html! { <p>{ desk.words(message) }</p> }) }
            if let Some(value) = link {
                <input type="text" readonly=true aria-label={tr!(desk.text(), "link-field")} {value} onfocus={select} />
            }
        </div>
    }
}

#[hook]
pub fn use_in_view(desk: &Desk) {
    use_effect_with(desk.study.messages().to_vec(), |_| bring_into_view(ID));
}

/// By the least scrolling.
pub fn bring_into_view(id: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element(id).inspect(|it| it.scroll_into_view_with_scroll_into_view_options(&options));
}
