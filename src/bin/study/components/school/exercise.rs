//! A lesson or a puzzle on the board: the question above it, and what came of the move below.

use std::rc::Rc;

use awale::play::{self, Verbosity};
use awale::school::{Feedback, Task};
use awale::study::{Action, Screen, Study};
use awale::text::tr;
use awale::ui::board::{Advice, Board, Listing, enter_board};
use awale::ui::dom::{focus, on_leaving_click, on_single_click};
use awale::ui::readings::readings;
use awale::ui::stage::{Cast, Stage};
use yew::prelude::*;

use crate::components::messages::bring_into_view;
use crate::components::remote::{Stride, Way, use_remote};
use crate::components::{Desk, title};

const KEYS_ID: &str = "school-keys";
const ANSWER_ID: &str = "answer";

#[component]
pub fn Exercise(desk: &Desk) -> Html {
    use_remote(desk, Stride::Exercise, neighbour);
    let (text, exercise, board) = (desk.text(), desk.study.exercise(), desk.board());
    let (task, feedback) = (exercise.task(), exercise.feedback());
    use_effect_with(feedback, |feedback| {
        if feedback.is_some() {
            bring_into_view(ANSWER_ID);
        }
    });
    let advised = match (feedback, task) {
        (Some(Feedback::Answer(pit)), _) => Some(Advice::Play(pit)),
        (Some(Feedback::Clue(place)), _) => Some(Advice::Reach(place)),
        (_, Task::Lesson(lesson)) => lesson.aim.target().map(Advice::Reach),
        (_, Task::Puzzle(_)) => None,
    };
    let on_listing = Callback::from({
        let read = board.sender(play::Action::Read(play::ReadOut::LastMove));
        move |listing| if listing == Listing::Keys { focus(KEYS_ID) } else { read.emit(()) }
    });
    let paragraph = |(words, is_question): (String, bool)| html! { <p class={is_question.then_some("question")}>{ words }</p> };
    html! {
        <div class="desk exercise">
            <div class="about">
                { title(text.task_title(task)) }
                <p class="small">{ text.rules_name(task.rules()) }</p>
                { for text.statement(task).into_iter().map(paragraph) }
            </div>
            <div class="view">
                <Stage cast={Rc::clone(&desk.runtime) as Rc<dyn Cast>}>
                    <Board view={board.clone()} {on_listing} {advised} may_stand=false />
                </Stage>
            </div>
            <div class="side">
                <div id={ANSWER_ID}>{ outcome(desk) }{ buttons(desk) }</div>
                { readings(&board, Html::default()) }
                <p id={KEYS_ID} class="small" tabindex="-1">{ tr!(text, "exercise-keys") }</p>
            </div>
        </div>
    }
}

fn neighbour(study: &Study, way: Way) -> Option<Action> {
    let task = study.exercise().task();
    if way == Way::Back { task.previous() } else { task.next() }.map(Action::Begin)
}

/// Not a live region: the same facts are announced through the log, once.
fn outcome(desk: &Desk) -> Html {
    let (text, exercise) = (desk.text(), desk.study.exercise());
    let words = |remarks: &[_]| text.announcements(desk.rules(), Verbosity::Full, remarks);
    let (task, feedback, is_asking) = (exercise.task(), exercise.feedback(), exercise.is_asking());
    let pressing = desk.study.board().status().pressing;
    if is_asking && !pressing.is_empty() {
        return html! { <p class="outcome">{ words(&pressing) }</p> };
    }
    let is_missed = matches!(feedback, Some(Feedback::Missed(_)));
    let is_last_lesson = matches!(task, Task::Lesson(_)) && task.next().is_none();
    let sequel = match feedback {
        _ if is_asking && is_missed => tr!(text, "exercise-taken-back"),
        None if is_asking && task.previous().is_none() => tr!(text, "how-to-move"),
        _ => String::new(),
    };
    let is_solved = feedback == Some(Feedback::Solved);
    html! {
        <p class={classes!("outcome", is_missed.then_some("missed"), is_solved.then_some("solved"))}>
            { words(desk.study.recap()) }{ " " }
            <strong>{ feedback.map(|it| text.feedback(task, it)) }</strong>{ " " }
            { sequel }
            if is_last_lesson && exercise.is_finished() {
                <span class="about-upright">{ tr!(text, "lesson-board-upright") }</span>
            }
        </p>
    }
}

/// Two that help, then the way on. They keep their places, and so the focus, when the task ends.
fn buttons(desk: &Desk) -> Html {
    let (text, study) = (desk.text(), &desk.study);
    let (task, is_finished) = (study.exercise().task(), study.exercise().is_finished());
    let is_lesson = matches!(task, Task::Lesson(_));
    let button = |name: String, onclick, class: Option<&'static str>| {
        html! { <button type="button" {class} {onclick}>{ name }</button> }
    };
    let act = |action| on_single_click(desk.sender(action));
    let first = match is_finished {
        true => button(
            tr!(text, "exercise-restart"),
            on_leaving_click(enter_board, desk.sender(Action::Begin(task))),
            None,
        ),
        false => button(tr!(text, "hint"), desk.board().on_single_click(play::Action::Hint), None),
    };
    let (second, second_action) = match (is_finished, is_lesson) {
        (true, false) => (tr!(text, "analyse"), Action::AnalyseTask),
        (true, true) if task.next().is_none() => {
            (tr!(text, "puzzles"), Action::Show(Screen::Puzzles))
        }
        _ => (tr!(text, "exercise-solution"), Action::Reveal),
    };
    let (onward, action) = match study.next_task() {
        Some(next) => (
            if is_finished { tr!(text, "exercise-next") } else { tr!(text, "exercise-skip") },
            Action::Begin(next),
        ),
        None if is_lesson => (tr!(text, "play-a-game"), Action::PlayFirstGame),
        None => (tr!(text, "puzzles"), Action::Show(Screen::Puzzles)),
    };
    html! {
        <div class="buttons">
            { first }
            { button(second, act(second_action), None) }
            { button(onward, act(action), is_finished.then_some("primary")) }
        </div>
    }
}
