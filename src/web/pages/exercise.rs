//! A lesson or a puzzle: the question, the board, what came of the move, and the way on.

use std::rc::Rc;

use yew::prelude::*;

use super::study_layout::page_title;
use crate::model::board::{self, ReadOut};
use crate::model::exercise::{Action, ExerciseScreen};
use crate::model::game::Announcement;
use crate::model::store::Verbosity;
use crate::model::{self, Route};
use crate::school::{Feedback, Lesson, LessonGoal, Task};
use crate::text::{Text, tr};
use crate::web::components::board::{
    Advice, BoardView, Command, PITS_ID, enter_board, use_upright,
};
use crate::web::components::{Direction, PagingKeys, how_to_move, icon, use_paging_keys};
use crate::web::context::{Dispatch, use_action, use_dispatch, use_text};
use crate::web::platform::clicks::on_leaving_click;
use crate::web::platform::dom::{bring_into_view, focus};

const KEYS_ID: &str = "school-keys";
const OUTCOME_ID: &str = "outcome";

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
    use_paging_keys(PagingKeys::PagesOnly, on_key);
    let alert = screen.alert();
    use_effect_with((feedback, board.press_feedback()), |(feedback, refusal)| {
        if feedback.is_some() || refusal.is_some() {
            // Where the two do not fit the screen together, the pits come first.
            bring_into_view(OUTCOME_ID);
            bring_into_view(PITS_ID);
        }
    });
    let advice = match (feedback, task) {
        (Some(Feedback::Answer(pit)), _) => Some(Advice::Play(pit)),
        (Some(Feedback::Clue(place)), _) => Some(Advice::Reach(place)),
        (_, Task::Lesson(it @ Lesson { goal: LessonGoal::Sow(_), .. })) => {
            it.answer().filter(|_| exercise.awaits_move()).map(Advice::Play)
        }
        (_, Task::Lesson(lesson)) => lesson.goal.target().map(Advice::Reach),
        (_, Task::Puzzle(_) | Task::Own(_)) => None,
    };
    let (awaits_move, is_finished) = (exercise.awaits_move(), exercise.is_finished());
    let is_upright = use_upright();
    let class = classes!(
        "exercise",
        is_upright.then_some("with-upright"),
        (is_finished || matches!(feedback, Some(Feedback::Missed(_)))).then_some("judged"),
    );
    html! {
        <div {class}>
            { page_title(&text.task_title(task)) }
            { statement(task, &text) }
            <BoardView
                board={Rc::new(board.clone())}
                {on_action}
                {on_command}
                {advice}
                mentions_keys={board.is_at_opening()}
                may_be_upright=true
            />
            <Outcome {task} {feedback} recap={screen.recap().to_vec()} {alert} read_out={board.read_out().to_vec()} {awaits_move} is_refuting={exercise.is_refuting()} seeds_counted={screen.seeds_counted()} />
            <Buttons {task} {next} {is_finished} />
            <p id={KEYS_ID} class="caption for-keyboard" tabindex="-1">{ tr!(text, "exercise-keys") }</p>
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
        Command::ReadClocks | Command::Pause => {}
    }
}

fn go_to_neighbour(direction: Direction, (dispatch, task): &(Dispatch, Task)) {
    let neighbour = if direction == Direction::Back { task.previous() } else { task.next() };
    neighbour.inspect(|&task| dispatch.send(Route::Exercise(task)));
}

fn statement(task: Task, text: &Text) -> Html {
    let paragraph = |(words, is_question): (String, bool)| html! { <p class={if is_question { "question" } else { "rule" }}>{ words }</p> };
    html! {
        <div class="statement">
            <p class="caption">{ text.game_name(task.rule_set()) }</p>
            { for text.statement(task).into_iter().map(paragraph) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct OutcomeProps {
    task: Task,
    feedback: Option<Feedback>,
    recap: Vec<Announcement>,
    /// An alert, such as a refused press, takes the place of the feedback.
    alert: Vec<Announcement>,
    read_out: Vec<Announcement>,
    awaits_move: bool,
    is_refuting: bool,
    seeds_counted: Option<usize>,
}

/// The result comes first, and then the moves that led to it. The outcome is not a live region, since
/// the same facts are announced through the log.
#[component]
fn Outcome(props: &OutcomeProps) -> Html {
    let (text, &OutcomeProps { task, feedback, awaits_move, .. }) = (use_text(), props);
    let words = |announcements| text.announcements(task.rules(), Verbosity::Full, announcements);
    let (class, result, remark) = match feedback {
        _ if !props.alert.is_empty() => ("told", words(&props.alert), None),
        Some(Feedback::Solved) => {
            let (cheer, remark) = text.praise(task);
            ("solved", cheer, remark)
        }
        Some(it @ Feedback::Missed(_)) => {
            let remark = match props.is_refuting {
                true => Some(tr!(text, "exercise-refuting")),
                false => awaits_move.then(|| tr!(text, "exercise-taken-back")),
            };
            ("missed", text.feedback(task, it), remark)
        }
        Some(it) => ("told", text.feedback(task, it), None),
        None => ("", String::new(), None),
    };
    let details = match (&props.read_out[..], &props.alert[..]) {
        ([], []) => words(&props.recap),
        (read_out, _) => words(read_out),
    };
    let is_first_try = result.is_empty() && awaits_move && task.previous().is_none();
    html! {
        <div id={OUTCOME_ID} class={classes!("outcome", class)}>
            if let Some(seeds) = props.seeds_counted {
                <p class="counted" aria-hidden="true">{ for (1..=seeds).map(|it| html! { <b>{ it }</b> }) }</p>
            } else if class == "solved" {
                <span class="medal">{ icon("done") }</span>
            }
            <p class="verdict">{ result }</p>
            <p>{ remark }</p>
            <p class="recap">{ details }</p>
            if is_first_try {
                <p class="caption for-keyboard">{ how_to_move(&text) }</p>
            }
        </div>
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
    let button = |class: &'static str, drawing, label: String, onclick| {
        html! { <button type="button" {class} {onclick}>{ icon(drawing) }<span>{ label }</span></button> }
    };
    let send = |action: model::Action| dispatch.always(action);
    let quiet = |drawing, label, action| button("action quiet", drawing, label, send(action));
    let to_puzzles = || Route::Puzzles(task.rules()).into();
    let first = if is_finished {
        let restart =
            on_leaving_click(Callback::from(|()| enter_board()), dispatch.always(Action::Restart));
        button("action quiet", "undo", tr!(text, "exercise-restart"), restart)
    } else {
        quiet("hint", tr!(text, "hint"), Action::Hint.into())
    };
    let second = match task {
        Task::Puzzle(_) if is_finished => {
            quiet("review", tr!(text, "analyse"), Action::Analyse.into())
        }
        _ if is_finished && is_last_lesson(task) => {
            quiet("puzzle", tr!(text, "puzzles"), to_puzzles())
        }
        _ => quiet("solution", tr!(text, "exercise-solution"), Action::ShowSolution.into()),
    };
    let (label, action) = match (next, task) {
        (Some(_), _) if is_finished => (tr!(text, "exercise-next"), Action::Next.into()),
        (Some(_), _) => (tr!(text, "exercise-skip"), Action::Next.into()),
        (None, Task::Lesson(_)) => (tr!(text, "play-a-game"), Action::PlayFirstGame.into()),
        (None, Task::Puzzle(_) | Task::Own(_)) => (tr!(text, "puzzles"), to_puzzles()),
    };
    let class = if is_finished { "action primary" } else { "action quiet" };
    html! { <div id="answer">{ first }{ second }{ button(class, "forward", label, send(action)) }</div> }
}

fn is_last_lesson(task: Task) -> bool {
    matches!(task, Task::Lesson(_)) && task.next().is_none()
}
