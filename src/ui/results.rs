use yew::prelude::*;

use crate::play::Tally;
use crate::text::{Text, tr};

/// Its `heading` is of the rank that its place calls for.
pub fn results(text: &Text, tally: &Tally, heading: &'static str) -> Html {
    let records = tally.records();
    html! {
        <section class="results">
            <@{heading}>{ tr!(text, "results") }</@>
            if records.is_empty() {
                <p>{ tr!(text, "no-results") }</p>
            } else {
                <dl>
                    for (index, (games, results)) in records.iter().map(|it| text.tally_row(it)).enumerate() {
                        <div key={index}><dt>{ games }</dt><dd>{ results }</dd></div>
                    }
                </dl>
            }
        </section>
    }
}
