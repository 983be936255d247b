//! Each legal move, with its value and its line.

use awale::engine::Proof;
use awale::rules::Pit;
use awale::study::{Action, Message, Thinking};
use awale::text::tr;
use yew::prelude::*;

use crate::components::Desk;

pub fn values(desk: &Desk) -> Html {
    let (text, study) = (desk.text(), &desk.study);
    let (position, is_on) = (study.position(), study.shows_values());
    let depth = study.analysis().map(|analysis| analysis.depth);
    let heading = |caption| html! { <th scope="col">{ caption }</th> };
    let is_shown = is_on && position.ending().is_none() && !study.is_searching();
    html! {
        <section class="values">
            <div class="heading">
                <h2>{ tr!(text, "values-heading") }</h2>
                <label class="switch">
                    <span>{ tr!(text, "show-values") }</span>
                    <input
                        type="checkbox"
                        role="switch"
                        checked={is_on}
                        onchange={desk.sender(Action::ShowValues(!is_on)).reform(drop)}
                    />
                </label>
            </div>
            if study.thinking() == Thinking::Failed {
                <div class="notice">
                    <p>{ desk.words(&Message::ComputerFailed) }</p>
                    { desk.button(tr!(text, "try-again"), Action::ThinkAgain) }
                </div>
            }
            <table hidden={!is_shown}>
                <caption>{ text.depth(position.turn(), depth, study.thinking() == Thinking::Done) }</caption>
                <thead><tr>{ for [tr!(text, "column-move"), tr!(text, "column-value"), tr!(text, "column-line")].map(heading) }</tr></thead>
                // In the pits' order, so that no row moves under a finger or takes the focus away.
                <tbody>{ for position.legal_moves().map(|pit| row(desk, pit)) }</tbody>
            </table>
            <p class="small" hidden={!is_shown}>{ tr!(text, "values-purpose") }</p>
        </section>
    }
}

fn row(desk: &Desk, pit: Pit) -> Html {
    let (text, analysis) = (desk.text(), desk.study.analysis());
    let found = analysis.and_then(|it| it.of(pit));
    let is_best = analysis.and_then(|it| it.best()).is_some_and(|best| best.pit == pit);
    let is_proven = found.is_some_and(|it| it.proof != Proof::None);
    let line = found.map_or(&[][..], |it| &it.line);
    let short = line.iter().map(|&pit| text.short_move(pit)).collect::<Vec<_>>().join(" ");
    html! {
        <tr key={pit.number()} class={classes!(is_best.then_some("best"), is_proven.then_some("proven"))}>
            <th scope="row">
                <button type="button" onclick={desk.sender(Action::Try(pit)).reform(drop)}>{ text.pit(pit) }</button>
            </th>
            <td class="value">
                <strong>{ found.map(|it| text.value(it)) }</strong>
                <span class="star" aria-hidden="true">{ is_best.then_some(" ★") }</span>{ " " }
                <small>{ found.map(|it| text.certainty(it)) }</small>
                <span class="visually-hidden">{ is_best.then(|| format!(", {}", tr!(text, "best-move"))) }</span>
            </td>
            <td class="line">
                <span aria-hidden="true">{ short }</span>
                <span class="visually-hidden">{ text.spoken_line(line) }</span>
            </td>
        </tr>
    }
}
