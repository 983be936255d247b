use awale::play::{Action, Notice};
use awale::text::Label;
use yew::prelude::*;

use super::dom::on_leaving_click;
use super::{View, board};

pub fn notices(view: &View) -> Html {
    let text = view.text();
    let button = |label, action| {
        let onclick = on_leaving_click(board::enter_board, view.sender(action));
        html! { <button type="button" {onclick}>{ text.label(label) }</button> }
    };
    let notices = view.app.notices().iter().enumerate().map(|(index, notice)| {
        let (label, action) = match notice {
            Notice::ComputerFailed => (Label::Retry, Action::Resume),
            Notice::Update => (Label::Later, Action::DismissNotice(index)),
            _ => (Label::Dismiss, Action::DismissNotice(index)),
        };
        let update =
            matches!(notice, Notice::Update).then(|| button(Label::Update, Action::Update));
        html! {
            <div key={index} class={if update.is_some() { "notice offer" } else { "notice" }}>
                <p>{ text.notice(notice) }</p>
                { update }
                { button(label, action) }
            </div>
        }
    });
    html! { <div class="notices">{ for notices }</div> }
}
