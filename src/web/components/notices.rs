use yew::prelude::*;

use super::Button;
use crate::model::Notice;
use crate::text::tr;
use crate::web::context::use_text;

#[derive(PartialEq, Properties)]
pub struct NoticesProps {
    pub notices: Vec<Notice>,
    pub on_close: Callback<Notice>,
    /// This moves the focus before a notice goes.
    pub on_leave: Callback<()>,
}

#[component]
pub fn Notices(NoticesProps { notices, on_close, on_leave }: &NoticesProps) -> Html {
    let text = use_text();
    html! {
        <div class="notices">
            for (index, notice) in notices.iter().enumerate() {
                <div key={index} class="notice">
                    <p>{ text.notice(notice) }</p>
                    <Button
                        label={if notice.offers_retry() { tr!(text, "try-again") } else { tr!(text, "close") }}
                        on_press={let notice = notice.clone(); on_close.reform(move |()| notice.clone())}
                        on_leave={on_leave.clone()}
                    />
                </div>
            }
        </div>
    }
}
