use awale::study::{Action, Screen};
use awale::text::tr;
use awale::ui::dom::on_single_click;
use awale::ui::icon::icon;
use yew::prelude::*;

use super::Desk;
use crate::screens::leave;

const STUDY: [Screen; 4] = [Screen::Analysis, Screen::Games, Screen::SetUp, Screen::Import];
const SCHOOL: [Screen; 2] = [Screen::Lessons, Screen::Puzzles];

/// The way back to the game, and the screens that go with this one. A learner sees only the school's.
pub fn tabs(desk: &Desk, screen: Screen) -> Html {
    let text = desk.text();
    let (name, tabs) = match STUDY.contains(&screen) {
        true => (tr!(text, "study-tabs"), &STUDY[..]),
        false => (tr!(text, "learn-tabs"), &SCHOOL[..]),
    };
    let tab = |&it| {
        let current = match (screen, it) {
            (Screen::Lesson, Screen::Lessons) | (Screen::Puzzle, Screen::Puzzles) => Some("true"),
            _ => (screen == it).then_some("page"),
        };
        let onclick = on_single_click(desk.sender(Action::Show(it)));
        html! { <button type="button" aria-current={current} {onclick}>{ text.screen_name(it) }</button> }
    };
    html! {
        <nav aria-label={name} class={(tabs == STUDY).then_some("crowded")}>
            <button
                type="button"
                class="leave"
                aria-label={tr!(text, "back-to-game")}
                onclick={on_single_click(Callback::from(|()| leave(None)))}
            >
                { icon("back") }<span>{ tr!(text, "back-to-game-short") }</span>
            </button>
            <>{ for tabs.iter().map(tab) }</>
        </nav>
    }
}
