use awale::rules::Rules;
use awale::school::{self, Grade, Task};
use awale::study::Action;
use awale::text::tr;
use awale::ui::dom::on_single_click;
use awale::ui::icon::icon;
use yew::prelude::*;

use crate::components::{Desk, title};

pub fn lessons(desk: &Desk) -> Html {
    let (text, next) = (desk.text(), desk.study.next_lesson());
    let lesson = |(lesson, number): (&'static school::Lesson, usize)| {
        let name = format!("{number}. {}", text.topic(lesson.topic).0);
        html! { <li>{ door(desk, Task::Lesson(lesson), None, html! { <span>{ name }</span> }) }</li> }
    };
    let go = if next.previous().is_some() {
        tr!(text, "exercise-continue")
    } else {
        tr!(text, "exercise-start")
    };
    html! {
        <div class="sheet">
            { heading(desk, tr!(text, "lessons"), tr!(text, "lessons-purpose")) }
            <button type="button" class="primary" onclick={begin(desk, next)}>{ go }</button>
            <ol class="lessons">{ for school::lessons(desk.study.course()).iter().zip(1..).map(lesson) }</ol>
        </div>
    }
}

pub fn puzzles(desk: &Desk) -> Html {
    let (text, daily) = (desk.text(), desk.study.daily_puzzle());
    let name = html! {
        <span>
            <strong>{ tr!(text, "daily-puzzle") }</strong>{ " " }
            <small>{ text.task_title(daily) }</small>
        </span>
    };
    html! {
        <div class="sheet">
            { heading(desk, tr!(text, "puzzles"), tr!(text, "puzzles-purpose")) }
            { door(desk, daily, Some("daily"), name) }
            <ul class="grades">{ for Grade::ALL.map(|it| grade(desk, it)) }</ul>
        </div>
    }
}

fn heading(desk: &Desk, name: String, purpose: String) -> Html {
    let (text, course) = (desk.text(), Some(desk.study.course()));
    let choose = |rules: Option<Rules>| Action::ChooseCourse(rules.unwrap_or(Rules::Oware));
    html! {
        <>
            { title(name) }
            <p>{ purpose }</p>
            { desk.rules_radios(tr!(text, "choose-rules"), None, course, choose) }
        </>
    }
}

/// A way to its next puzzle, and to each by its number.
fn grade(desk: &Desk, grade: Grade) -> Html {
    let (text, profile) = (desk.text(), desk.study.profile());
    let all = school::puzzles(desk.study.course()).iter().zip(1..);
    let numbered = all.filter(|(it, _)| it.grade() == grade).map(|(it, n)| (Task::Puzzle(it), n));
    let (tasks, numbers): (Vec<_>, Vec<usize>) = numbered.unzip();
    let solved = tasks.iter().filter(|task| profile.has_solved(task.id())).count();
    let puzzle = |(&task, number): (&Task, usize)| {
        let name = html! {
            <>
                <span aria-hidden="true">{ number.to_string() }</span>
                <span class="visually-hidden">{ text.puzzle_name(number) }</span>
            </>
        };
        html! { <li>{ door(desk, task, None, name) }</li> }
    };
    let (id, go) = (
        format!("grade-{}", grade as u8),
        if solved > 0 { tr!(text, "exercise-continue") } else { tr!(text, "exercise-start") },
    );
    let next = Task::first_unsolved(&tasks, profile);
    html! {
        <li>
            <details>
                <summary id={id.clone()}>
                    <strong>{ text.grade(grade) }</strong>{ " " }{ text.solved_share(solved, tasks.len()) }
                </summary>
                <ul class="numbered">{ for tasks.iter().zip(numbers).map(puzzle) }</ul>
            </details>
            if let Some(next) = next {
                <button type="button" aria-describedby={id} onclick={begin(desk, next)}>{ go }</button>
            }
        </li>
    }
}

/// A task's button, ticked once it is solved.
fn door(desk: &Desk, task: Task, class: Option<&'static str>, name: Html) -> Html {
    let is_solved = desk.study.profile().has_solved(task.id());
    let solved = if matches!(task, Task::Lesson(_)) {
        tr!(desk.text(), "lesson-marked-done")
    } else {
        tr!(desk.text(), "puzzle-marked-solved")
    };
    html! {
        <button type="button" class={classes!("door", class, is_solved.then_some("solved"))} onclick={begin(desk, task)}>
            { name }
            if is_solved {
                { icon("done") }<span class="visually-hidden">{ format!(" ({})", solved) }</span>
            }
        </button>
    }
}

fn begin(desk: &Desk, task: Task) -> Callback<MouseEvent> {
    on_single_click(desk.sender(Action::Begin(task)))
}
