//! The panels that only list something: the moves, and the keys.

use yew::prelude::*;

use crate::model::game::{Announcement, Round};
use crate::model::store::Verbosity;
use crate::text::{Text, tr};
use crate::web::components::board::SHORTCUTS;
use crate::web::context::use_text;

#[derive(PartialEq, Properties)]
pub struct MovesPanelProps {
    pub round: Round,
}

/// The latest ply comes first, since it is the one most often looked for.
#[component]
pub fn MovesPanel(MovesPanelProps { round }: &MovesPanelProps) -> Html {
    let (text, commentary, plies) = (use_text(), round.commentary(), round.game().moves().len());
    let words = |it: Vec<Announcement>| text.announcements(round.rules(), Verbosity::Full, &it);
    let start = (plies == 0).then_some(Announcement::NoMoveYet);
    html! {
        <>
            <p>{ words(start.into_iter().chain(commentary.prompt()).collect()) }</p>
            <ol class="moves" reversed=true hidden={plies == 0}>
                for ply in (0..plies).rev() {
                    <li key={ply}>{ words(commentary.describe_ply(ply)) }</li>
                }
            </ol>
        </>
    }
}

pub fn keys_panel(text: &Text) -> Html {
    let shortcuts = SHORTCUTS.map(|it| (it.key.to_string(), (it.name)(text)));
    let line = |(keys, purpose): (String, String)| html! { <li><kbd>{ keys }</kbd>{ " " }{ purpose }</li> };
    html! {
        <>
            <ul class="keys">{ for text.named_keys().into_iter().chain(shortcuts).map(line) }</ul>
            <p>{ tr!(text, "keys-scope") }</p>
        </>
    }
}
