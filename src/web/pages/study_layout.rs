//! What surrounds every page but the game's: the tabs, the notices, and where the focus starts.

use yew::prelude::*;

use crate::model::{Action, ExportReport, GameSource, InitialFocus, Notice, Route};
use crate::school::Task;
use crate::text::tr;
use crate::web::components::board::enter_board;
use crate::web::components::{Notices, icon, use_focus_rescue};
use crate::web::context::{use_action, use_dispatch, use_text};
use crate::web::platform::dom::{element, find, focus, scroll_to_top};

pub const TITLE_ID: &str = "study-title";
/// Someone who came in order to share starts at the element of this id.
pub const SHARING_ID: &str = "share";

#[derive(PartialEq, Properties)]
pub struct StudyLayoutProps {
    pub route: Route,
    pub analysed: GameSource,
    /// The focus starts afresh whenever this changes.
    pub visit: u32,
    pub focus: InitialFocus,
    pub notices: Vec<Notice>,
    pub export: Option<ExportReport>,
    pub children: Html,
}

#[component]
pub fn StudyLayout(props: &StudyLayoutProps) -> Html {
    let is_for_sharing = props.focus == InitialFocus::Sharing;
    use_effect_with(props.visit, move |_| {
        if is_for_sharing {
            return focus(SHARING_ID);
        }
        // Whoever goes from one exercise to the next by key goes on playing by key.
        if find(".exercise .board :focus-visible").is_none() {
            focus_title();
        }
        scroll_to_top();
    });
    use_focus_rescue(|| if element("board").is_some() { enter_board() } else { focus_title() });
    let on_close = use_action(Action::CloseNotice);
    html! {
        <div class="study">
            <Tabs route={props.route.clone()} analysed={props.analysed.clone()} />
            <main>
                <Notices notices={props.notices.clone()} export={props.export} {on_close} on_leave={|()| focus_title()} />
                { props.children.clone() }
            </main>
        </div>
    }
}

pub fn focus_title() {
    focus(TITLE_ID);
}

/// New words get a new element, or Orca would read out those that it remembers.
pub fn page_title(words: &str) -> Html {
    html! { <h1 key={words} id={TITLE_ID} tabindex="-1">{ words }</h1> }
}

#[derive(PartialEq, Properties)]
struct TabsProps {
    route: Route,
    analysed: GameSource,
}

/// Shows the way back to the game, and the screens that go with this one.
#[component]
fn Tabs(TabsProps { route, analysed }: &TabsProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let (course, list) = match *route {
        Route::Lessons(rules) | Route::Puzzles(rules) => (Some(rules), None),
        Route::Exercise(task @ Task::Lesson(_)) => {
            (Some(task.rules()), Some(Route::Lessons(task.rules())))
        }
        Route::Exercise(task @ Task::Puzzle(_)) => {
            (Some(task.rules()), Some(Route::Puzzles(task.rules())))
        }
        _ => (None, None),
    };
    let (name, tabs) = match course {
        Some(rules) => {
            (tr!(text, "learn-tabs"), vec![Route::Lessons(rules), Route::Puzzles(rules)])
        }
        None => {
            let analysis = Route::Analysis(analysed.clone());
            (tr!(text, "study-tabs"), vec![analysis, Route::Games, Route::Editor, Route::Import])
        }
    };
    let tab = |tab: Route| {
        let current =
            (tab == *route).then_some("page").or((Some(&tab) == list.as_ref()).then_some("true"));
        let name = text.screen_name(&tab);
        html! { <button type="button" aria-current={current} onclick={dispatch.always(tab)}>{ name }</button> }
    };
    html! {
        <nav aria-label={name} class={course.is_none().then_some("crowded")}>
            <button
                type="button"
                class="leave"
                aria-label={tr!(text, "back-to-game")}
                onclick={dispatch.always(Route::Play)}
            >
                { icon("back") }<span>{ tr!(text, "back-to-game-short") }</span>
            </button>
            <>{ for tabs.into_iter().map(tab) }</>
        </nav>
    }
}
