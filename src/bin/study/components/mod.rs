//! What the study draws. Its parts read a snapshot of it and send it actions.

mod analysis;
mod desk;
mod games;
mod import;
mod messages;
mod set_up;

use std::rc::Rc;

use awale::play::Errand;
use awale::study::{Action, Screen};
use awale::text::{Caption, Label};
use awale::ui::RootProps;
use awale::ui::address::scroll_to_top;
use awale::ui::board::enter_board;
use awale::ui::dom::{focus, on_single_click, use_focus_rescue};
use awale::ui::icon::icon;
use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

use crate::runtime::Runtime;
use crate::screens::{SCREENS, leave};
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
    let (text, screen) = (desk.text(), desk.study.screen());
    let errand = desk.study.errand();
    use_effect_with(screen, move |screen| {
        let name = screen.map(|it| format!("{} – ", text.screen_name(it))).unwrap_or_default();
        document().set_title(&(name + text.game().label(Label::Title)));
        if errand == Some(Errand::Share) && screen.is_some() {
            analysis::go_to_sharing();
        } else if screen.is_some() {
            focus(TITLE_ID);
            scroll_to_top();
        }
    });
    use_focus_rescue(if screen == Some(Screen::Analysis) {
        enter_board
    } else {
        || focus(TITLE_ID)
    });
    messages::use_in_view(&desk);

    let content = match screen {
        None => return html! { <div /> },
        Some(Screen::Analysis) => html! { <Analysis ..desk.clone() /> },
        Some(Screen::Games) => games::games(&desk),
        Some(Screen::SetUp) => set_up::set_up(&desk),
        Some(Screen::Import) => import::import(&desk),
    };
    let tab = |it| {
        let onclick = on_single_click(desk.sender(Action::Show(it)));
        let current = (screen == Some(it)).then_some("page");
        html! { <button type="button" aria-current={current} {onclick}>{ text.screen_name(it) }</button> }
    };
    html! {
        <div>
            <nav aria-label={text.caption(Caption::Screens)}>
                <button
                    type="button"
                    class="leave"
                    aria-label={text.caption(Caption::BackToGame)}
                    onclick={on_single_click(Callback::from(|()| leave(None)))}
                >
                    { icon("back") }{ text.caption(Caption::Game) }
                </button>
                { for SCREENS.map(tab) }
            </nav>
            <main>{ content }</main>
        </div>
    }
}

/// The focus starts there.
fn title(words: &str) -> Html {
    html! { <h1 id={TITLE_ID} tabindex="-1">{ words }</h1> }
}
