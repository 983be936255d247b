use yew::prelude::*;

use crate::model::device::{self, UpdateOffer};
use crate::model::{Route, SettingsAction};
use crate::rules::RuleSet;
use crate::text::tr;
use crate::web::components::board::enter_board;
use crate::web::components::{Link, icon};
use crate::web::context::{use_dispatch, use_text};
use crate::web::platform::clicks::on_leaving_click;

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub rules: RuleSet,
    pub update: UpdateOffer,
    pub invites_to_learn: bool,
}

/// Names the game, and holds the two offers that the first screen makes: an update, and the lessons.
#[component]
pub fn Header(&HeaderProps { rules, update, invites_to_learn }: &HeaderProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let dismiss = on_leaving_click(
        Callback::from(|()| enter_board()),
        dispatch.always(SettingsAction::DismissInvitation),
    );
    html! {
        <>
            <header>
                <h1 class="visually-hidden">{ tr!(text, "app-title") }</h1>
                // The offer takes the name's place, so that the board neither moves nor shrinks.
                if update == UpdateOffer::Prominent {
                    <button type="button" class="offer" onclick={dispatch.always(device::Action::Update)}>
                        <span class="visually-hidden">{ tr!(text, "new-version") }{ " " }</span>{ tr!(text, "update") }
                    </button>
                } else {
                    <p>
                        { text.rules_name(rules.rules()) }
                        if !rules.is_usual() {
                            { " " }<span>{ text.rule_set_name(rules) }</span>
                        }
                    </p>
                }
            </header>
            if invites_to_learn {
                <div class="invitation">
                    <Link id="invitation" class="action" to={Route::NextLesson(rules.rules())}>
                        { icon("learn") }{ tr!(text, "learn-invitation") }
                    </Link>
                    <button type="button" class="action quiet" aria-label={tr!(text, "dismiss-invitation")} onclick={dismiss}>
                        { icon("close") }
                    </button>
                </div>
            }
        </>
    }
}
