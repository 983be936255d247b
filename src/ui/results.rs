use yew::prelude::*;

use crate::play::Tally;
use crate::text::{Label, Phrasebook};

/// Its `heading` is of the rank that its place calls for.
pub fn results(text: &dyn Phrasebook, tally: &Tally, heading: &'static str) -> Html {
    let records = tally.records();
    html! {
        <section class="results">
            <@{heading}>{ text.label(Label::Tally) }</@>
            if records.is_empty() {
                <p>{ text.label(Label::EmptyTally) }</p>
            } else {
                <dl>
                    for (index, (games, results)) in records.iter().map(|it| text.record(it)).enumerate() {
                        <div key={index}><dt>{ games }</dt><dd>{ results }</dd></div>
                    }
                </dl>
            }
        </section>
    }
}
