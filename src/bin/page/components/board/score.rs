use awale::rules::Side;
use yew::prelude::*;

use super::geometry::Geometry;
use super::{drawn, seeds};
use crate::components::View;

#[derive(PartialEq, Properties)]
pub struct ScoreProps {
    pub view: View,
    pub side: Side,
}

/// A side's name and score and, where there are no stores, the seeds it has captured.
#[component]
pub fn Score(&ScoreProps { ref view, side }: &ScoreProps) -> Html {
    let (text, round) = (view.text(), view.app.round());
    let score = drawn(view).score(side);
    let active = match view.app.frame() {
        Some(_) => round.game().moves().last().map(|pit| pit.side()),
        None => (!round.is_over()).then(|| round.position().turn()),
    };
    html! {
        <div class={classes!("score", (active == Some(side)).then_some("to-move"))}>
            <p>
                <span class="player">{ text.player_name(round.seating().player(side)) }</span>
                { " " }<strong>{ score.to_string() }</strong>{ " " }
                { text.score_unit(view.rules(), score) }
            </p>
            if !view.rules().has_stores() {
                <svg viewBox={format!("0 0 {} 32", Geometry::of(view).width())} aria-hidden="true">
                    { seeds::on_table(score) }
                </svg>
            }
        </div>
    }
}
