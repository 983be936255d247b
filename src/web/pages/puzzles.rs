//! The list of a game's puzzles, by grade.

use yew::prelude::*;

use super::task_list::{ListHeading, TaskButton};
use crate::model::Route;
use crate::model::store::Progress;
use crate::rules::Rules;
use crate::school::{Grade, Task, puzzles};
use crate::text::tr;
use crate::web::components::Button;
use crate::web::context::{use_dispatch, use_text};

#[derive(PartialEq, Properties)]
pub struct PuzzlesPageProps {
    pub rules: Rules,
    pub daily: Task,
    pub progress: Progress,
}

#[component]
pub fn PuzzlesPage(&PuzzlesPageProps { rules, daily, ref progress }: &PuzzlesPageProps) -> Html {
    let text = use_text();
    html! {
        <div class="column-page">
            <ListHeading title={tr!(text, "puzzles")} purpose={tr!(text, "puzzles-purpose")} {rules} />
            <TaskButton task={daily} is_solved={progress.has_solved(daily)} class="daily">
                <span>
                    <strong>{ tr!(text, "daily-puzzle") }</strong>{ " " }
                    <small>{ text.task_title(daily) }</small>
                </span>
            </TaskButton>
            <ul class="grades">
                for grade in Grade::ALL {
                    <GradeItem key={grade as u8} {rules} {grade} progress={progress.clone()} />
                }
            </ul>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GradeItemProps {
    rules: Rules,
    grade: Grade,
    progress: Progress,
}

/// Leads to a grade's next puzzle, and to each by its number.
#[component]
fn GradeItem(&GradeItemProps { rules, grade, ref progress }: &GradeItemProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let numbered = puzzles(rules).iter().zip(1..).filter(|(it, _)| it.grade() == grade);
    let (tasks, numbers): (Vec<_>, Vec<usize>) =
        numbered.map(|(it, n)| (Task::Puzzle(it), n)).unzip();
    let solved = tasks.iter().filter(|&&task| progress.has_solved(task)).count();
    let id = AttrValue::from(format!("grade-{}", grade as u8));
    let label =
        if solved > 0 { tr!(text, "exercise-continue") } else { tr!(text, "exercise-start") };
    html! {
        <li>
            <details>
                <summary id={&id}>
                    <strong>{ text.grade(grade) }</strong>{ " " }{ text.solved_share(solved, tasks.len()) }
                </summary>
                <ul class="numbered">
                    for (&task, number) in tasks.iter().zip(numbers) {
                        <li key={number}>
                            <TaskButton {task} is_solved={progress.has_solved(task)}>
                                <span aria-hidden="true">{ number }</span>
                                <span class="visually-hidden">{ text.puzzle_name(number) }</span>
                            </TaskButton>
                        </li>
                    }
                </ul>
            </details>
            if let Some(next) = progress.first_unsolved(&tasks) {
                <Button {label} described_by={id} on_press={dispatch.always(Route::Exercise(next))} />
            }
        </li>
    }
}
