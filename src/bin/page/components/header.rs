use awale::play::Offline;
use awale::text::Label;
use yew::prelude::*;

use super::View;
use super::icon::icon;
use super::panel::{Panel, Panels};

/// The app's name, and the game's, which opens the choice of games.
pub fn header(view: &View, panels: &Panels) -> Html {
    let text = view.text();
    let game = text.rules_name(view.rules());
    let is_cached = view.app.offline() == Offline::Cached;
    html! {
        <header>
            <div>
                <h1>{ text.label(Label::Title) }</h1>
                // Spoken when it appears, which is on the first visit only.
                <p role="status">{ is_cached.then(|| text.label(Label::OfflineBriefly)) }</p>
            </div>
            <button
                type="button"
                id={Panel::Game.id()}
                aria-label={format!("{game}. {}", text.label(Label::GamePanel))}
                aria-haspopup="dialog"
                onclick={panels.opener(Panel::Game)}
            >
                { game }{ icon("more") }
            </button>
        </header>
    }
}
