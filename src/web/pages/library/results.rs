//! The results by game and opponent, folded away above the list.

use yew::prelude::*;

use crate::model::game::{Tally, TallyRow};
use crate::text::{Text, tr};
use crate::web::components::{folded, meter};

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
        if !tally.is_empty() {
            { folded("results", "cup", tr!(text, "results"), html! { <dl class="stack">{ for tally.rows().map(row) }</dl> }) }
        }
    }
}
