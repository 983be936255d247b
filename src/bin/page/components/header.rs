use awale::play::Action;
use awale::text::tr;
use yew::prelude::*;

use super::device::offline_caption;
use super::panel::{Panel, Panels};
use awale::ui::View;
use awale::ui::icon::icon;

/// The app's name, and the game's, which opens the choice of games.
pub fn header(view: &View, panels: &Panels) -> Html {
    let text = view.text();
    let game = text.rules_name(view.rules());
    // In the title's place, so that the board neither moves nor shrinks.
    let offer = view.app.offers_update().then(|| {
        html! {
            <button type="button" class="offer" onclick={view.on_click(Action::Update)}>
                <small>{ tr!(text, "new-version") }</small>{ " " }{ tr!(text, "update") }
            </button>
        }
    });
    html! {
        <header class={offer.is_some().then_some("offering")}>
            <div>
                <h1>{ tr!(text, "app-title") }</h1>
                <p aria-hidden="true">{ offline_caption(view) }</p>
            </div>
            { offer }
            <button
                type="button"
                id={Panel::Game.id()}
                aria-label={format!("{game}. {}", tr!(text, "game-and-opponent"))}
                aria-haspopup="dialog"
                onclick={panels.opener(Panel::Game)}
            >
                { game }{ icon("more") }
            </button>
        </header>
    }
}
