//! What the list of lessons and the list of puzzles share.

use yew::prelude::*;

use super::study_layout::page_title;
use crate::model::{Action, Route};
use crate::rules::Rules;
use crate::school::{PUPIL, Task};
use crate::text::{Text, tr};
use crate::web::components::board::board_picture;
use crate::web::components::{Link, icon, rules_radios};
use crate::web::context::Dispatch;

/// The card at the head of a list, which is the screen's main action.
pub struct Featured {
    pub to: Route,
    pub pictured: Task,
    pub caption: String,
    pub title: String,
    pub details: Html,
    pub action: String,
    /// This follows the card.
    pub more: Html,
}

/// Lays a list out beside or under its title, the choice of game and its featured card.
pub fn task_page(
    [title, purpose]: [String; 2],
    rules: Rules,
    featured: Featured,
    list: Html,
    text: &Text,
    dispatch: &Dispatch,
) -> Html {
    html! {
        <div class="column-page two-columns">
            <div class="stack">
                <div>{ page_title(&title) }<p class="caption list-purpose">{ purpose }</p></div>
                <div class="game-tabs">
                    { rules_radios(text, tr!(text, "choose-rules"), Some(rules), &|it| dispatch.always(Action::ChooseCourse(it)), None) }
                </div>
                <Link to={featured.to} class="card featured">
                    { task_picture(featured.pictured) }
                    <span class="caption">{ featured.caption }{ " " }</span>
                    <strong>{ featured.title }{ " " }</strong>
                    { featured.details }{ " " }
                    <span class="action primary">{ featured.action }</span>
                </Link>
                { featured.more }
            </div>
            { list }
        </div>
    }
}

pub fn task_picture(task: Task) -> Html {
    board_picture(&task.start().into(), PUPIL)
}

/// Leads to a task by a disc with its number, which turns to gold and gets a tick once it is solved.
pub fn task_link(task: Task, number: usize, name: String, is_solved: bool, text: &Text) -> Html {
    let (name_class, solved) = match task {
        Task::Lesson(_) => (None, is_solved.then(|| tr!(text, "lesson-marked-done"))),
        Task::Puzzle(_) | Task::Own(_) => {
            (Some("visually-hidden"), is_solved.then(|| tr!(text, "puzzle-marked-solved")))
        }
    };
    html! {
        <Link to={Route::Exercise(task)} class={classes!("task", is_solved.then_some("solved"))}>
            <span class="disc" aria-hidden="true">{ number }{ is_solved.then(|| icon("done")) }</span>
            <span class={name_class}>{ name }</span>
            if let Some(solved) = solved {
                <span class="visually-hidden">{ format!(" ({solved})") }</span>
            }
        </Link>
    }
}
