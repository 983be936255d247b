//! The chosen game's rules, then the help that is the same for all three.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::prelude::*;

use super::guide_diagram::Diagram;
use super::guide_download::{Download, use_guide};
use crate::model::Route;
use crate::rules::RuleSet;
use crate::school::{Lesson, Task};
use crate::text::tr;
use crate::web::components::board::enter_board;
use crate::web::components::{Link, icon};
use crate::web::context::use_text;
use crate::web::platform::dom::{element, find, focus, scroll_to_top};
use crate::web::platform::{first_frame, history};

const RULES_ID: &str = "game-rules";
const RULES_TITLE_ID: &str = "game-rules-title";

#[derive(PartialEq, Properties)]
pub struct GuideProps {
    pub rules: RuleSet,
}

#[component]
pub fn Guide(&GuideProps { rules }: &GuideProps) -> Html {
    let text = use_text();
    let (guide, retry) = use_guide(text.language());
    use_effect_with((), |()| {
        let back = EventListener::new(&window(), "popstate", |_| {
            // The browser restores the scroll after this event.
            Timeout::new(0, follow_back_to_board).forget();
        });
        || drop(back)
    });
    use_effect_with(guide == Download::Awaited, |_| scroll_to_anchor());
    let rule = |((lesson, words), rank): ((&'static Lesson, Html), u32)| {
        let task = Task::Lesson(lesson);
        html! {
            <li key={lesson.id} class="card">
                <div>{ words }</div>
                <Diagram {lesson} {rank} />
                <Link to={Route::Exercise(task)} id={lesson.id} class="action quiet">
                    { icon("learn") }{ tr!(text, "try-in-lesson", number = task.number()) }
                </Link>
            </li>
        }
    };
    html! {
        <aside class="guide" aria-label={tr!(text, "guide-heading")}>
            <section id={RULES_ID}>
                <h2 id={RULES_TITLE_ID} tabindex="-1">{ text.rules_title(rules) }</h2>
                <div>{ guide.introduction(rules) }</div>
                <div class="caption">{ guide.section("legend") }</div>
                <ul class="rule-cards">{ for guide.rules(rules).zip(0..).map(rule) }</ul>
                if guide == Download::Failed {
                    <p>
                        { tr!(text, "guide-missing") }{ " " }
                        <button type="button" onclick={retry}>{ tr!(text, "try-again") }</button>
                    </p>
                }
                <button type="button" class="action" onclick={|_| leave_rules()}>{ icon("play") }{ tr!(text, "back-to-board") }</button>
            </section>
            <div>{ guide.section("help") }</div>
        </aside>
    }
}

/// Scrolls to the rules, with an entry in the history so that Back returns to the board. A link would make
/// one too, but would stay in the address, and a reload would then open on the rules.
pub fn read_rules() {
    // The button is drawn a moment before the guide is made.
    let Some(rules) = element(RULES_ID) else { return first_frame::after(read_rules) };
    if !is_at_rules() {
        history::push_overlay(RULES_ID);
    }
    focus(RULES_TITLE_ID);
    rules.scroll_into_view();
}

/// The browser looked for the anchor before the guide was drawn.
fn scroll_to_anchor() {
    element(&history::fragment()).inspect(|anchor| anchor.scroll_into_view());
}

/// Back scrolls away from the guide, and would leave the focus out of sight.
fn follow_back_to_board() {
    if find(".guide :focus").is_some() && history::fragment().is_empty() && !is_at_rules() {
        return_to_board();
    }
}

fn is_at_rules() -> bool {
    history::state().overlay.as_deref() == Some(RULES_ID)
}

/// Takes the rules' entry out of the history, where it would be a step of Back that does nothing.
pub fn leave_rules() {
    if !(is_at_rules() && history::pop_overlay()) {
        return return_to_board();
    }
    // The browser restores the scroll after this event.
    EventListener::once(&window(), "popstate", |_| drop(Timeout::new(0, return_to_board).forget()))
        .forget();
}

fn return_to_board() {
    scroll_to_top();
    enter_board();
}
