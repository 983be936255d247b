//! Each legal move, with its value and its line.

use yew::prelude::*;

use crate::engine::{Analysis, Assessment, Proof};
use crate::model::Message;
use crate::model::analysis::{Action, EngineStatus};
use crate::model::game::Seating;
use crate::rules::{Pit, Position};
use crate::text::tr;
use crate::web::components::Button;
use crate::web::context::{use_dispatch, use_settings, use_text};

/// The first moves of a line say most, and the table must stay short. The column's width picks the count.
const NARROW_MOVES: usize = 3;
const WIDE_MOVES: usize = 6;

#[derive(PartialEq, Properties)]
pub struct ValuesProps {
    pub seating: Seating,
    pub position: Position,
    pub values: Option<Analysis>,
    pub status: EngineStatus,
    pub is_on: bool,
}

#[component]
pub fn Values(&ValuesProps { seating, position, ref values, status, is_on }: &ValuesProps) -> Html {
    let (text, dispatch, values) = (use_text(), use_dispatch(), values.as_ref());
    let best = values.and_then(Analysis::best).map(|best| best.pit);
    let is_shown = is_on && position.ending().is_none();
    html! {
        <section class="card values">
            <div class="heading">
                <h2>{ tr!(text, "values-heading") }</h2>
                <label class="switch">
                    <span>{ tr!(text, "show-values") }</span>
                    <input type="checkbox" role="switch" checked={is_on} onchange={dispatch.always(Action::ShowValues(!is_on))} />
                </label>
            </div>
            if status == EngineStatus::Failed {
                <div class="notice">
                    <p>{ text.message(position.rules(), &Message::ComputerFailed) }</p>
                    <Button label={tr!(text, "try-again")} on_press={dispatch.always(Action::RetryEngine)} />
                </div>
            }
            <table hidden={!is_shown}>
                <caption>{ text.depth(seating.player(position.turn()), values.map(|it| it.depth), status) }</caption>
                <thead>
                    <tr>
                        <th scope="col">{ tr!(text, "column-move") }</th>
                        <th scope="col">{ tr!(text, "column-value") }</th>
                        <th scope="col">{ tr!(text, "column-line") }</th>
                    </tr>
                </thead>
                // The rows are in the pits' order, so that none moves under a finger or takes the focus away.
                <tbody>
                    for pit in position.legal_moves() {
                        <Row key={pit.number()} {seating} {pit} value={values.and_then(|it| it.of(pit)).cloned()} is_best={best == Some(pit)} />
                    }
                </tbody>
            </table>
            <p class="small" hidden={!is_shown}>{ tr!(text, "values-purpose") }</p>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    seating: Seating,
    pit: Pit,
    value: Option<Assessment>,
    is_best: bool,
}

#[component]
fn Row(&RowProps { seating, pit, ref value, is_best }: &RowProps) -> Html {
    let (text, dispatch, value) = (use_text(), use_dispatch(), value.as_ref());
    let is_proven = value.is_some_and(|it| it.proof != Proof::None);
    let line = value.map_or(&[][..], |it| &it.line);
    let settings = use_settings();
    let short_move = |&pit: &Pit| text.short_move(seating.player(pit.side()), pit, settings);
    let shortened = |class, count| {
        let moves = text.list(line.iter().take(count).map(short_move));
        html! { <span {class}>{ moves }{ (line.len() > count).then_some("…") }</span> }
    };
    html! {
        <tr class={classes!(is_best.then_some("best"), is_proven.then_some("proven"))}>
            <th scope="row">
                <button type="button" onclick={dispatch.always(Action::Try(pit))}>{ text.pit(pit) }</button>
            </th>
            <td class="value">
                <strong>{ value.map(|it| text.value(it)) }</strong>
                <span aria-hidden="true">{ is_best.then_some(" ★") }</span>{ " " }
                <small>{ value.map(|it| text.certainty(it)) }</small>
                <span class="visually-hidden">{ is_best.then(|| format!(", {}", tr!(text, "best-move"))) }</span>
            </td>
            <td class="line">
                <span aria-hidden="true">{ shortened("narrow", NARROW_MOVES) }{ shortened("wide", WIDE_MOVES) }</span>
                <span class="visually-hidden">{ text.spoken_line(seating, line) }</span>
            </td>
        </tr>
    }
}
