//! The results by game and opponent, folded away above the list.

use yew::prelude::*;

use crate::model::game::{Tally, TallyRow};
use crate::text::{Text, tr};
use crate::web::components::{icon, meter};

pub fn results(tally: &Tally, text: &Text) -> Html {
    let row = |row: TallyRow| {
        let (games, results) = text.tally_row(&row);
        let played = row.wins.saturating_add(row.losses).saturating_add(row.draws);
        html! {
            <div>
                <dt>{ games }</dt>
                <dd class="caption">{ meter(row.wins as usize, played as usize) }{ results }</dd>
            </div>
        }
    };
    html! {
        <details class="rows results" hidden={tally.is_empty()}>
            <summary class="row-action">
                { icon("cup") }<span>{ tr!(text, "results") }</span>{ icon("unfold") }
            </summary>
            <dl class="stack">{ for tally.rows().map(row) }</dl>
        </details>
    }
}
