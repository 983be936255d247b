//! The ways to the other screens, under the first screen or in the game panel.

use yew::prelude::*;

use super::panels::Panels;
use crate::model::analysis::Purpose;
use crate::model::{Action, Route};
use crate::rules::Rules;
use crate::text::tr;
use crate::web::components::Button;
use crate::web::context::{use_dispatch, use_text};

#[derive(PartialEq, Properties)]
pub struct MenusProps {
    pub rules: Rules,
    /// Menus that are in a panel close it before they lead away.
    #[prop_or_default]
    pub panels: Option<Panels>,
}

#[component]
pub fn Menus(&MenusProps { rules, ref panels }: &MenusProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let heading = if panels.is_some() { "h3" } else { "h2" };
    let button = |id: &'static str, label: String, action: Action| match panels {
        Some(panels) => {
            html! { <Button {label} on_press={panels.closer_then(dispatch.always(action))} /> }
        }
        // The focus comes back to the button by its id.
        None => html! { <Button {id} {label} on_press={dispatch.always(action)} /> },
    };
    html! {
        <>
            <section class="studying">
                <@{heading}>{ tr!(text, "learn-heading") }</@>
                <div class="buttons">
                    { button("to-lessons", tr!(text, "lessons"), Route::Lessons(rules).into()) }
                    { button("to-puzzles", tr!(text, "puzzles"), Route::Puzzles(rules).into()) }
                    { button("to-daily-puzzle", tr!(text, "daily-puzzle"), Route::DailyPuzzle(rules).into()) }
                </div>
            </section>
            <section class="studying">
                <@{heading}>{ tr!(text, "study-heading") }</@>
                <div class="buttons">
                    { button("to-analysis", tr!(text, "analyse-game"), Action::OpenAnalysis(Purpose::Explore)) }
                    { button("to-games", tr!(text, "my-games"), Route::Games.into()) }
                    { button("to-sharing", tr!(text, "share"), Action::OpenAnalysis(Purpose::Share)) }
                    { button("to-editor", tr!(text, "set-up-position"), Route::Editor.into()) }
                    { button("to-import", tr!(text, "import-game"), Route::Import.into()) }
                </div>
            </section>
        </>
    }
}
