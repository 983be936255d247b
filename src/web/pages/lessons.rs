//! The list of a game's lessons.

use yew::prelude::*;

use super::task_list::{ListHeading, TaskButton};
use crate::model::Route;
use crate::model::store::Progress;
use crate::rules::Rules;
use crate::school::{Task, lessons};
use crate::text::tr;
use crate::web::components::Button;
use crate::web::context::{use_dispatch, use_text};

#[derive(PartialEq, Properties)]
pub struct LessonsPageProps {
    pub rules: Rules,
    pub progress: Progress,
}

#[component]
pub fn LessonsPage(&LessonsPageProps { rules, ref progress }: &LessonsPageProps) -> Html {
    let (text, dispatch, tasks) = (use_text(), use_dispatch(), Task::lessons(rules));
    // Once all are done, the first is offered again.
    let next = progress.first_unsolved(&tasks).unwrap_or(tasks[0]);
    let label =
        if next == tasks[0] { tr!(text, "exercise-start") } else { tr!(text, "exercise-continue") };
    html! {
        <div class="column-page">
            <ListHeading title={tr!(text, "lessons")} purpose={tr!(text, "lessons-purpose")} {rules} />
            <Button class="primary" {label} on_press={dispatch.always(Route::Exercise(next))} />
            <ol class="lessons">
                for (lesson, number) in lessons(rules).iter().zip(1..) {
                    <li key={lesson.id}>
                        <TaskButton task={Task::Lesson(lesson)} is_solved={progress.has_solved(Task::Lesson(lesson))}>
                            <span>{ format!("{number}. {}", text.topic(lesson.topic).0) }</span>
                        </TaskButton>
                    </li>
                }
            </ol>
        </div>
    }
}
