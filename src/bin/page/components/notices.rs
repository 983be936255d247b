use awale::play::{Action, Notice};
use awale::text::Label;
use yew::prelude::*;

use super::View;

#[component]
pub fn Notices(view: &View) -> Html {
    let text = view.text();
    let notices = view.app.notices().iter().enumerate().map(|(index, notice)| {
        let (label, action) = match notice {
            Notice::ComputerFailed => (Label::Retry, Action::Resume),
            _ => (Label::Dismiss, Action::DismissNotice(index)),
        };
        html! {
            <div key={index} class="notice">
                <p>{ text.notice(notice) }</p>
                <button type="button" onclick={view.on_click(action)}>{ text.label(label) }</button>
            </div>
        }
    });
    html! { <div class="notices">{ for notices }</div> }
}
