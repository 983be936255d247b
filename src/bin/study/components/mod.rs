//! What the study draws. Its parts read a snapshot of it and send it actions.

mod analysis;
mod desk;
mod games;
mod import;
mod messages;
mod remote;
mod school;
mod set_up;
mod tabs;

use std::rc::Rc;

use awale::play::Errand;
use awale::study::Screen;
use awale::text::tr;
use awale::ui::RootProps;
use awale::ui::address::scroll_to_top;
use awale::ui::board::enter_board;
use awale::ui::dom::{focus, use_focus_rescue};
use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

use crate::runtime::Runtime;
use analysis::Analysis;
use desk::Desk;

const TITLE_ID: &str = "study-title";

pub fn start(runtime: Rc<Runtime>, root: Element) {
    yew::Renderer::<Page>::with_root_and_props(root, RootProps { runtime }).render();
}

#[component]
fn Page(RootProps { runtime }: &RootProps<Runtime>) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| runtime.on_change(Callback::from(move |()| redraw.force_update())));
    let desk = Desk { study: runtime.study(), runtime: Rc::clone(runtime) };
    let (text, screen) = (awale::ui::texts::loaded(), desk.study.screen());
    let errand = desk.study.errand();
    use_effect_with(desk.study.place(), move |&(screen, task)| {
        let Some(text) = text else { return };
        let name = task.map(|it| text.task_title(it)).or(screen.map(|it| text.screen_name(it)));
        let prefix = name.map(|name| format!("{name} – ")).unwrap_or_default();
        document().set_title(&(prefix + &tr!(text, "app-title")));
        if screen.is_none() {
            return;
        }
        if errand == Some(Errand::Share) {
            return analysis::go_to_sharing();
        }
        // Whoever goes from one exercise to the next by key goes on playing by key.
        let is_on_board =
            matches!(document().query_selector(".exercise .board :focus-visible"), Ok(Some(_)));
        if !is_on_board {
            focus(TITLE_ID);
        }
        scroll_to_top();
    });
    use_focus_rescue(
        if matches!(screen, Some(Screen::Analysis | Screen::Lesson | Screen::Puzzle)) {
            enter_board
        } else {
            || focus(TITLE_ID)
        },
    );
    messages::use_in_view(&desk);

    let Some(screen) = screen else { return html! { <div /> } };
    let content = match screen {
        Screen::Analysis => html! { <Analysis ..desk.clone() /> },
        Screen::Games => games::games(&desk),
        Screen::SetUp => set_up::set_up(&desk),
        Screen::Import => import::import(&desk),
        Screen::Lessons => school::lessons(&desk),
        Screen::Puzzles => school::puzzles(&desk),
        Screen::Lesson | Screen::Puzzle => html! { <school::Exercise ..desk.clone() /> },
    };
    html! { <div>{ tabs::tabs(&desk, screen) }<main>{ content }</main></div> }
}

/// The focus starts there.
fn title(words: String) -> Html {
    // A new element for new words, or Orca would read out those that it remembers.
    html! { <h1 key={words.clone()} id={TITLE_ID} tabindex="-1">{ words }</h1> }
}
