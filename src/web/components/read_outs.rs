use yew::prelude::*;

use crate::model::board::{Action, ReadOut};
use crate::model::game::Announcement;
use crate::model::store::Verbosity;
use crate::rules::Rules;
use crate::text::tr;
use crate::web::context::use_text;

#[derive(PartialEq, Properties)]
pub struct ReadOutsProps {
    pub rules: Rules,
    /// This is the answer to the last request.
    pub answer: Vec<Announcement>,
    pub on_action: Callback<Action>,
    /// The children are further buttons.
    #[prop_or_default]
    pub children: Html,
}

/// Gives a button for each of the board's keys that reads something out, since a phone has no keys.
#[component]
pub fn ReadOuts(ReadOutsProps { rules, answer, on_action, children }: &ReadOutsProps) -> Html {
    let text = use_text();
    let button = |what, label: String| {
        html! { <button type="button" onclick={on_action.reform(move |_| Action::Read(what))}>{ label }</button> }
    };
    html! {
        <section class="readings">
            <h2 class="visually-hidden">{ tr!(text, "readings-heading") }</h2>
            <div>
                { button(ReadOut::OwnRow, tr!(text, "own-row")) }
                { button(ReadOut::OtherRow, tr!(text, "other-row")) }
                { button(ReadOut::Score, tr!(text, "score")) }
                { button(ReadOut::LastMove, tr!(text, "last-move")) }
            </div>
            // Zoomed in, the status line may be out of sight.
            <p aria-hidden="true">{ text.announcements(*rules, Verbosity::Full, answer) }</p>
            <div>{ children }</div>
        </section>
    }
}
