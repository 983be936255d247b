use crate::play::Seating;
use crate::rules::{Outcome, Place, Side};
use crate::text::tr;
use yew::prelude::*;

use crate::ui::View;
use crate::ui::stage::use_scene;

/// A side's name and score, next to its store.
pub fn plate(view: &View, side: Side) -> Html {
    let (app, text) = (&view.app, view.text());
    let seating = app.round().seating();
    let player = seating.player(side);
    let level = match seating {
        Seating::Computer { level, person } if side != person => Some(text.level_name(level)),
        _ => None,
    };
    let is_active = app.active_side() == Some(side);
    let standing = match app.outcome() {
        Some(Outcome::Draw) => Some(tr!(text, "plate-draw")),
        Some(Outcome::Win(winner)) if winner == side => Some(tr!(text, "plate-winner")),
        // The status line faces only one of two friends.
        Some(Outcome::Win(_)) => app.is_face_to_face().then(|| tr!(text, "plate-loser")),
        None => (is_active && app.is_face_to_face() && app.frame().is_none())
            .then(|| tr!(text, "plate-to-move")),
    };
    let score = app.round().position().board().score(side);
    let is_lit = is_active || app.outcome().is_some_and(|it| it != Outcome::Win(side.other()));
    let end = if side == seating.near_side() { "near" } else { "far" };
    let turned = app.is_turned(side).then_some("turned");
    html! {
        <div class={classes!("plate", end, turned, is_lit.then_some("lit"))}>
            // The store's name says whose it is, but not the level.
            <p class="player" aria-hidden={level.is_none().then_some("true")}>
                { text.player_name(player) }{ " " }<small>{ level.as_deref() }</small>
            </p>
            <Score {side} />
            <p class="standing" aria-hidden="true">{ standing }</p>
            // What is heard changes once a ply, while the figure counts each seed.
            <p class="spoken">{ text.store_name(view.rules(), player, score) }</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ScoreProps {
    side: Side,
}

#[component]
fn Score(&ScoreProps { side }: &ScoreProps) -> Html {
    let score = use_scene().seeds().lying(Place::Store(side)).len();
    html! { <p class="score" aria-hidden="true"><strong>{ score.to_string() }</strong></p> }
}
