use awale::play::{Action, Notice};
use awale::text::Label;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::dom::LINGER_MILLIS;
use super::{View, board};

#[component]
pub fn Notices(view: &View) -> Html {
    let text = view.text();
    let notices = view.app.notices().iter().enumerate().map(|(index, notice)| {
        let (label, action) = match notice {
            Notice::ComputerFailed => (Label::Retry, Action::Resume),
            _ => (Label::Dismiss, Action::DismissNotice(index)),
        };
        let act = view.dispatch.reform(move |()| action.clone());
        let onclick = Callback::from(move |event: MouseEvent| {
            if event.detail() > 0 {
                return act.emit(());
            }
            // By key or screen reader, the focus leaves before the button does.
            let act = act.clone();
            board::enter_board();
            Timeout::new(LINGER_MILLIS, move || act.emit(())).forget();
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
