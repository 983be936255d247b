//! What the list of lessons and the list of puzzles share.

use yew::prelude::*;

use super::study_layout::page_title;
use crate::model::{Action, Route};
use crate::rules::Rules;
use crate::school::Task;
use crate::text::tr;
use crate::web::components::{RulesRadios, icon};
use crate::web::context::{use_action, use_dispatch, use_text};

#[derive(PartialEq, Properties)]
pub struct ListHeadingProps {
    pub title: AttrValue,
    pub purpose: AttrValue,
    pub rules: Rules,
}

#[component]
pub fn ListHeading(ListHeadingProps { title, purpose, rules }: &ListHeadingProps) -> Html {
    let (text, on_choose) = (use_text(), use_action(Action::ChooseCourse));
    html! {
        <>
            { page_title(title) }
            <p>{ purpose }</p>
            <RulesRadios legend={tr!(text, "choose-rules")} chosen={*rules} {on_choose} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct TaskButtonProps {
    pub task: Task,
    pub is_solved: bool,
    #[prop_or_default]
    pub class: Classes,
    /// The children name the task.
    pub children: Html,
}

/// Opens a lesson or a puzzle, and shows a tick once that is solved.
#[component]
pub fn TaskButton(
    &TaskButtonProps { task, is_solved, ref class, ref children }: &TaskButtonProps,
) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let solved = || match task {
        Task::Lesson(_) => tr!(text, "lesson-marked-done"),
        Task::Puzzle(_) => tr!(text, "puzzle-marked-solved"),
    };
    html! {
        <button
            type="button"
            class={classes!("task", class.clone(), is_solved.then_some("solved"))}
            onclick={dispatch.on_single_click(Route::Exercise(task))}
        >
            { children.clone() }
            if is_solved {
                { icon("done") }<span class="visually-hidden">{ format!(" ({})", solved()) }</span>
            }
        </button>
    }
}
