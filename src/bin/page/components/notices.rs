use awale::play::{Action, Notice};
use awale::text::tr;
use yew::prelude::*;

use awale::ui::dom::on_leaving_click;
use awale::ui::{View, board};

pub fn notices(view: &View) -> Html {
    let text = view.text();
    let notices = view.app.notices().iter().enumerate().map(|(index, notice)| {
        let (label, action) = match notice {
            Notice::ComputerFailed => (tr!(text, "try-again"), Action::Resume),
            _ => (tr!(text, "close"), Action::DismissNotice(index)),
        };
        let onclick = on_leaving_click(board::enter_board, view.sender(action));
        html! {
            <div key={index} class="notice">
                <p>{ text.notice(notice) }</p>
                <button type="button" {onclick}>{ label }</button>
            </div>
        }
    });
    html! { <div class="notices">{ for notices }</div> }
}
