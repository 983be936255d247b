use awale::text::Label;
use yew::prelude::*;

use super::View;

pub fn results(view: &View) -> Html {
    let (text, records) = (view.text(), view.app.tally().records());
    html! {
        <section class="results">
            <h3>{ text.label(Label::Tally) }</h3>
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
