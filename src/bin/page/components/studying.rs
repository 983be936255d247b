//! The ways into the study, under the first screen or in the open panel.

use awale::play::{Action, Errand};
use awale::text::Label;
use awale::ui::View;
use awale::ui::dom::on_single_click;
use yew::prelude::*;

use super::panel::Panels;

const LEARNING: [(Errand, Label); 3] = [
    (Errand::ListLessons, Label::Lessons),
    (Errand::ListPuzzles, Label::Puzzles),
    (Errand::DailyPuzzle, Label::DailyPuzzle),
];
const STUDYING: [(Errand, Label); 5] = [
    (Errand::Analyse, Label::Analyse),
    (Errand::ListGames, Label::MyGames),
    (Errand::Share, Label::Share),
    (Errand::SetUp, Label::SetUp),
    (Errand::Import, Label::ImportRecord),
];

pub fn learning(view: &View, panels: Option<&Panels>) -> Html {
    doors(view, panels, Label::SchoolHeading, &LEARNING)
}

pub fn studying(view: &View, panels: Option<&Panels>) -> Html {
    doors(view, panels, Label::StudyHeading, &STUDYING)
}

fn doors(view: &View, panels: Option<&Panels>, title: Label, errands: &[(Errand, Label)]) -> Html {
    let text = view.text();
    let button = |&(errand, label)| {
        let (open, panels) = (view.sender(Action::Study(errand)), panels.cloned());
        let onclick = on_single_click(Callback::from(move |()| match &panels {
            Some(panels) => panels.close_then(open.clone()),
            None => open.emit(()),
        }));
        html! { <button type="button" {onclick}>{ text.label(label) }</button> }
    };
    let heading = if panels.is_some() { "h3" } else { "h2" };
    html! {
        <section class="studying">
            <@{heading}>{ text.label(title) }</@>
            <div class="buttons">{ for errands.iter().map(button) }</div>
        </section>
    }
}
