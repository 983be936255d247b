use awale::play::{Action, Notice};
use awale::text::Label;
use yew::prelude::*;

use super::dom::focus;
use super::{View, board};

#[component]
pub fn Notices(view: &View) -> Html {
    let text = view.text();
    let notices = view.app.notices().iter().enumerate().map(|(index, notice)| {
        let (label, action) = match notice {
            Notice::ComputerFailed => (Label::Retry, Action::Resume),
            _ => (Label::Dismiss, Action::DismissNotice(index)),
        };
        // The button is about to go, which would throw the focus away.
        let onclick = view.dispatch.reform(move |_| {
            focus(board::ID);
            action.clone()
        });
        html! {
            <div key={index} class="notice">
                <p>{ text.notice(notice) }</p>
                <button type="button" {onclick}>{ text.label(label) }</button>
            </div>
        }
    });
    html! { <div class="notices">{ for notices }</div> }
}
