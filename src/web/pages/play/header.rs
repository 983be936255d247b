use yew::prelude::*;

use super::panels::{Panel, Panels};
use crate::model::device::{self, UpdateOffer};
use crate::rules::Rules;
use crate::text::tr;
use crate::web::components::icon;
use crate::web::context::{use_dispatch, use_text};

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub rules: Rules,
    pub is_cached: bool,
    pub update: UpdateOffer,
    pub panels: Panels,
}

/// Shows the app's name, and the game's, which opens the choice of games.
#[component]
pub fn Header(&HeaderProps { rules, is_cached, update, ref panels }: &HeaderProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let (game, is_offering) = (text.rules_name(rules), update == UpdateOffer::Prominent);
    html! {
        <header class={is_offering.then_some("offering")}>
            <div>
                <h1>{ tr!(text, "app-title") }</h1>
                <p aria-hidden="true">{ is_cached.then(|| tr!(text, "ready-offline")) }</p>
            </div>
            // The offer takes the title's place, so that the board neither moves nor shrinks.
            if is_offering {
                <button type="button" class="offer" onclick={dispatch.always(device::Action::Update)}>
                    <small>{ tr!(text, "new-version") }</small>{ " " }{ tr!(text, "update") }
                </button>
            }
            <button
                type="button"
                id={Panel::Game.id()}
                aria-label={format!("{game}. {}", Panel::Game.title(&text))}
                aria-haspopup="dialog"
                onclick={panels.opener(Panel::Game)}
            >
                { &game }{ icon("more") }
            </button>
        </header>
    }
}
