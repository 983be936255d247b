use awale::text::Label;
use yew::prelude::*;

use super::icon::icon;
use super::panel::{Panel, PanelProps};

/// The app's name, and the game's, which opens the choice of games.
#[component]
pub fn Header(PanelProps { view, panels }: &PanelProps) -> Html {
    let text = view.text();
    let game = text.rules_name(view.rules());
    html! {
        <header>
            <h1>{ text.label(Label::Title) }</h1>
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
