//! A game's puzzles: the day's, then the others by grade.

use yew::prelude::*;

use super::task_list::{Featured, task_link, task_page, task_picture};
use crate::model::Route;
use crate::model::store::Progress;
use crate::rules::Rules;
use crate::school::{Grade, Task, puzzles};
use crate::text::{Text, tr};
use crate::web::components::{Link, icon, meter};
use crate::web::context::{use_dispatch, use_text};

#[derive(PartialEq, Properties)]
pub struct PuzzlesPageProps {
    pub rules: Rules,
    pub daily: Task,
    pub progress: Progress,
}

#[component]
pub fn PuzzlesPage(&PuzzlesPageProps { rules, daily, ref progress }: &PuzzlesPageProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let (details, action) = match progress.has_solved(daily) {
        true => (tr!(text, "daily-solved"), tr!(text, "exercise-restart")),
        false => (text.question(daily), tr!(text, "solve-puzzle")),
    };
    let featured = Featured {
        to: Route::Exercise(daily),
        pictured: daily,
        caption: text.task_title(daily),
        title: tr!(text, "daily-puzzle"),
        details: html! { <span>{ details }</span> },
        action,
    };
    let grades = html! {
        <ul class="rows grades">{ for Grade::ALL.map(|it| grade_item(rules, it, progress, &text)) }</ul>
    };
    let heading = [tr!(text, "puzzles"), tr!(text, "puzzles-purpose")];
    task_page(heading, rules, featured, grades, &text, &dispatch)
}

/// Leads to a grade's next puzzle, or to its first once all are solved. It unfolds to show them all.
fn grade_item(rules: Rules, grade: Grade, progress: &Progress, text: &Text) -> Html {
    let numbered = puzzles(rules).iter().zip(1..).filter(|(it, _)| it.grade() == grade);
    let (tasks, numbers): (Vec<_>, Vec<usize>) =
        numbered.map(|(it, number)| (Task::Puzzle(it), number)).unzip();
    let next = progress.first_unsolved(&tasks).unwrap_or(tasks[0]);
    let (name, solved) = (text.grade(grade), progress.solved_among(&tasks));
    let all = tr!(text, "grade-puzzles", grade = &name);
    html! {
        <li>
            <Link to={Route::Exercise(next)} class="row-action">
                { task_picture(next) }
                <span>
                    <strong>{ name }</strong>{ " " }
                    { meter(solved, tasks.len()) }
                    <span class="caption">{ text.solved_share(solved, tasks.len()) }</span>
                </span>
            </Link>
            <details>
                <summary class="unfold" title={all.clone()} aria-label={all}>{ icon("unfold") }</summary>
                <ul class="numbered">
                    for (&task, number) in tasks.iter().zip(numbers) {
                        <li>{ task_link(task, number, text.puzzle_name(number), progress.has_solved(task), text) }</li>
                    }
                </ul>
            </details>
        </li>
    }
}
