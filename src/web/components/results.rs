use yew::prelude::*;

use crate::model::game::Tally;
use crate::text::tr;
use crate::web::context::use_text;

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    pub tally: Tally,
    /// The heading's tag is of the rank that its place in the page calls for.
    pub heading: &'static str,
}

#[component]
pub fn Results(ResultsProps { tally, heading }: &ResultsProps) -> Html {
    let text = use_text();
    html! {
        <section class="results">
            <@{*heading}>{ tr!(text, "results") }</@>
            if tally.is_empty() {
                <p>{ tr!(text, "no-results") }</p>
            } else {
                <dl>
                    for (index, (games, results)) in tally.rows().map(|it| text.tally_row(&it)).enumerate() {
                        <div key={index}><dt>{ games }</dt><dd>{ results }</dd></div>
                    }
                </dl>
            }
        </section>
    }
}
