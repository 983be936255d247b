//! The ways into the study, under the first screen or in the open panel.

use awale::play::{Action, Errand};
use awale::text::tr;
use awale::ui::View;
use awale::ui::dom::on_single_click;
use yew::prelude::*;

use super::panel::Panels;

pub fn learning(view: &View, panels: Option<&Panels>) -> Html {
    let text = view.text();
    doors(
        view,
        panels,
        tr!(text, "learn-heading"),
        &[
            (Errand::ListLessons, tr!(text, "lessons")),
            (Errand::ListPuzzles, tr!(text, "puzzles")),
            (Errand::DailyPuzzle, tr!(text, "daily-puzzle")),
        ],
    )
}

pub fn studying(view: &View, panels: Option<&Panels>) -> Html {
    let text = view.text();
    doors(
        view,
        panels,
        tr!(text, "study-heading"),
        &[
            (Errand::Analyse, tr!(text, "analyse-game")),
            (Errand::ListGames, tr!(text, "my-games")),
            (Errand::Share, tr!(text, "share")),
            (Errand::SetUp, tr!(text, "set-up-position")),
            (Errand::Import, tr!(text, "import-game")),
        ],
    )
}

fn doors(
    view: &View,
    panels: Option<&Panels>,
    title: String,
    errands: &[(Errand, String)],
) -> Html {
    let button = |&(errand, ref label): &(_, String)| {
        let (open, panels) = (view.sender(Action::Study(errand)), panels.cloned());
        let onclick = on_single_click(Callback::from(move |()| match &panels {
            Some(panels) => panels.close_then(open.clone()),
            None => open.emit(()),
        }));
        html! { <button type="button" {onclick}>{ label }</button> }
    };
    let heading = if panels.is_some() { "h3" } else { "h2" };
    html! {
        <section class="studying">
            <@{heading}>{ title }</@>
            <div class="buttons">{ for errands.iter().map(button) }</div>
        </section>
    }
}
