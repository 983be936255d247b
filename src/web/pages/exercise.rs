//! A lesson or a puzzle: the question above the board, and what came of the move below it.

use std::rc::Rc;

use yew::prelude::*;

use super::study_layout::page_title;
use crate::model::board::{self, ReadOut};
use crate::model::exercise::{Action, ExerciseScreen};
use crate::model::game::Announcement;
use crate::model::store::Verbosity;
use crate::model::{self, Route};
use crate::school::{Feedback, Task};
use crate::text::tr;
use crate::web::components::board::{Advice, BoardView, Command, enter_board};
use crate::web::components::{Button, Direction, Keys, ReadOuts, use_paging_keys};
use crate::web::context::{Dispatch, use_action, use_dispatch, use_text};
use crate::web::platform::dom::{bring_into_view, focus};

const KEYS_ID: &str = "school-keys";
const ANSWER_ID: &str = "answer";

#[derive(PartialEq, Properties)]
pub struct ExercisePageProps {
    pub screen: Rc<ExerciseScreen>,
    pub next: Option<Task>,
}

#[component]
pub fn ExercisePage(&ExercisePageProps { ref screen, next }: &ExercisePageProps) -> Html {
    let (text, dispatch, board, exercise) =
        (use_text(), use_dispatch(), screen.board(), screen.exercise());
    let (task, feedback) = (exercise.task(), exercise.feedback());
    let (on_action, on_command) =
        (use_action(Action::Board), use_callback(dispatch.clone(), run_command));
    let on_key = use_callback((dispatch, task), go_to_neighbour);
    use_paging_keys(Keys::PagesOnly, on_key);
    use_effect_with(feedback, |feedback| {
        if feedback.is_some() {
            bring_into_view(ANSWER_ID);
        }
    });
    let advice = match (feedback, task) {
        (Some(Feedback::Answer(pit)), _) => Some(Advice::Play(pit)),
        (Some(Feedback::Clue(place)), _) => Some(Advice::Reach(place)),
        (_, Task::Lesson(lesson)) => lesson.goal.target().map(Advice::Reach),
        (_, Task::Puzzle(_)) => None,
    };
    let (awaits_move, is_finished) = (exercise.awaits_move(), exercise.is_finished());
    let alert = screen.alert();
    html! {
        <div class="board-page exercise">
            <Statement {task} />
            <div class="view">
                <BoardView
                    board={board.clone()}
                    on_action={&on_action}
                    {on_command}
                    {advice}
                    mentions_keys={board.is_at_opening()}
                    allows_previews={screen.allows_previews()}
                />
            </div>
            <div class="side">
                <div id={ANSWER_ID}>
                    <Outcome {task} {feedback} recap={screen.recap().to_vec()} {alert} {awaits_move} {is_finished} />
                    <Buttons {task} {next} {is_finished} />
                </div>
                <ReadOuts rules={board.rules()} answer={board.read_out().to_vec()} {on_action} />
                <p id={KEYS_ID} class="small" tabindex="-1">{ tr!(text, "exercise-keys") }</p>
            </div>
        </div>
    }
}

fn run_command(command: Command, dispatch: &Dispatch) {
    match command {
        Command::Undo => dispatch.send(Action::Restart),
        Command::Redo => dispatch.send(Action::Next),
        Command::Hint => dispatch.send(Action::Hint),
        Command::ListMoves => dispatch.send(Action::Board(board::Action::Read(ReadOut::LastMove))),
        Command::ListKeys => focus(KEYS_ID),
    }
}

fn go_to_neighbour(direction: Direction, (dispatch, task): &(Dispatch, Task)) {
    let neighbour = if direction == Direction::Back { task.previous() } else { task.next() };
    neighbour.inspect(|&task| dispatch.send(Route::Exercise(task)));
}

#[derive(PartialEq, Properties)]
struct StatementProps {
    task: Task,
}

#[component]
fn Statement(&StatementProps { task }: &StatementProps) -> Html {
    let text = use_text();
    let paragraph = |(words, is_question): (String, bool)| html! { <p class={is_question.then_some("question")}>{ words }</p> };
    html! {
        <div class="about">
            { page_title(&text.task_title(task)) }
            <p class="small">{ text.rules_name(task.rules()) }</p>
            { for text.statement(task).into_iter().map(paragraph) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct OutcomeProps {
    task: Task,
    feedback: Option<Feedback>,
    recap: Vec<Announcement>,
    /// An alert, such as a refused press, takes the place of all the rest.
    alert: Vec<Announcement>,
    awaits_move: bool,
    is_finished: bool,
}

/// The outcome is not a live region, since the same facts are announced through the log.
#[component]
fn Outcome(
    &OutcomeProps { task, feedback, ref recap, ref alert, awaits_move, is_finished }: &OutcomeProps,
) -> Html {
    let text = use_text();
    let words = |announcements| text.announcements(task.rules(), Verbosity::Full, announcements);
    if !alert.is_empty() {
        return html! { <p class="outcome">{ words(alert) }</p> };
    }
    let (is_missed, is_solved) =
        (matches!(feedback, Some(Feedback::Missed(_))), feedback == Some(Feedback::Solved));
    let follow_up = match feedback {
        _ if awaits_move && is_missed => Some(tr!(text, "exercise-taken-back")),
        None if awaits_move && task.previous().is_none() => Some(tr!(text, "how-to-move")),
        _ => None,
    };
    html! {
        <p class={classes!("outcome", is_missed.then_some("missed"), is_solved.then_some("solved"))}>
            { words(recap) }{ " " }
            <strong>{ feedback.map(|it| text.feedback(task, it)) }</strong>{ " " }
            { follow_up }
            if is_finished && is_last_lesson(task) {
                <span class="about-upright">{ tr!(text, "lesson-board-upright") }</span>
            }
        </p>
    }
}

#[derive(PartialEq, Properties)]
struct ButtonsProps {
    task: Task,
    next: Option<Task>,
    is_finished: bool,
}

/// Two buttons help, and the third leads on. They keep their places, and so the focus, when the task ends.
#[component]
fn Buttons(&ButtonsProps { task, next, is_finished }: &ButtonsProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let to_puzzles = || (tr!(text, "puzzles"), Route::Puzzles(task.rules()).into());
    let (first, first_action) = match is_finished {
        true => (tr!(text, "exercise-restart"), Action::Restart),
        false => (tr!(text, "hint"), Action::Hint),
    };
    let (second, second_action): (_, model::Action) = match task {
        Task::Puzzle(_) if is_finished => (tr!(text, "analyse"), Action::Analyse.into()),
        _ if is_finished && is_last_lesson(task) => to_puzzles(),
        _ => (tr!(text, "exercise-solution"), Action::ShowSolution.into()),
    };
    let (third, third_action): (_, model::Action) = match (next, task) {
        (Some(_), _) if is_finished => (tr!(text, "exercise-next"), Action::Next.into()),
        (Some(_), _) => (tr!(text, "exercise-skip"), Action::Next.into()),
        (None, Task::Lesson(_)) => (tr!(text, "play-a-game"), Action::PlayFirstGame.into()),
        (None, Task::Puzzle(_)) => to_puzzles(),
    };
    let on_leave = is_finished.then(|| Callback::from(|()| enter_board()));
    html! {
        <div class="buttons">
            <Button label={first} on_press={dispatch.always(first_action)} {on_leave} />
            <Button label={second} on_press={dispatch.always(second_action)} />
            <Button label={third} on_press={dispatch.always(third_action)} class={classes!(is_finished.then_some("primary"))} />
        </div>
    }
}

fn is_last_lesson(task: Task) -> bool {
    matches!(task, Task::Lesson(_)) && task.next().is_none()
}
