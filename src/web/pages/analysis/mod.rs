//! A game on the board, with all that can be learnt of it.

mod graph;
mod moves;
mod review;
mod situation;
mod steps;
mod values;

use std::rc::Rc;

use yew::prelude::*;

use super::study_layout::page_title;
use crate::model::analysis::{Action, AnalysisScreen, Cursor, Step};
use crate::model::game::{AnalysedGame, Opponent};
use crate::model::{Message, Route};
use crate::text::tr;
use crate::web::components::board::{Advice, BoardView, Command};
use crate::web::components::{
    Button, Direction, Keys, Link, Messages, Question, icon, use_paging_keys,
};
use crate::web::context::{Dispatch, use_action, use_dispatch, use_text};
use crate::web::platform::dom::focus;
use moves::MoveList;
use review::ReviewSection;
use situation::{Situation, attempt_box};
use steps::StepButtons;
use values::Values;

const VIEW_ID: &str = "view";
const ACTIONS_ID: &str = "share";
const DELETE_ID: &str = "delete";
const KEYS_ID: &str = "study-keys";
/// A record may have any number of tags.
const MOST_TAGS: usize = 40;

#[derive(PartialEq, Properties)]
pub struct AnalysisPageProps {
    pub screen: Rc<AnalysisScreen>,
    pub messages: Vec<Message>,
    /// The position can be played on against this level.
    pub computer: Opponent,
}

#[component]
pub fn AnalysisPage(AnalysisPageProps { screen, messages, computer }: &AnalysisPageProps) -> Html {
    let (text, dispatch, board, cursor) =
        (use_text(), use_dispatch(), screen.board(), screen.cursor());
    let (on_action, on_command) =
        (use_action(Action::Board), use_callback(dispatch.clone(), run_command));
    let on_key = use_action(|key| {
        Action::Step(if key == Direction::Back { Step::Back } else { Step::Forward })
    });
    use_paging_keys(Keys::PagesAndArrows, on_key);

    let (review, game, is_seeking_better_move) =
        (screen.review().cloned(), cursor.game(), screen.is_seeking_better_move());
    let (of_import, of_actions): (Vec<_>, Vec<_>) =
        messages.iter().cloned().partition(is_about_import);
    let warnings =
        || Some(board.commentary().warnings()).filter(|it| !it.is_empty() && !board.is_animating());
    let on_board =
        board.reply().or_else(warnings).unwrap_or_else(|| board.commentary().describe_situation());
    html! {
        <div class="board-page">
            <Heading {game} messages={of_import} />
            <div id={VIEW_ID} class="view">
                <BoardView
                    board={board.clone()}
                    {on_action}
                    {on_command}
                    advice={screen.best_move().map(Advice::Play)}
                    mentions_keys={board.is_at_opening()}
                    reads_best_move=true
                />
                <StepButtons cursor={cursor.clone()} />
            </div>
            <div class="side">
                // This is not a live region, since the same facts are announced through the log.
                <div class="situation">
                    if let Some((attempt, review)) = screen.attempt().zip(review.as_deref()) {
                        { attempt_box(attempt, review, board.rules(), &text, &dispatch) }
                    } else {
                        <Situation cursor={cursor.clone()} review={review.clone()} {on_board} />
                    }
                </div>
                <MoveList cursor={cursor.clone()} review={review.clone()} />
                <ReviewSection cursor={cursor.clone()} review={review.clone()} status={screen.engine_status()} {is_seeking_better_move} />
                <Values
                    seating={game.players()}
                    position={*cursor.position()}
                    values={screen.values().cloned()}
                    status={screen.engine_status()}
                    is_on={screen.shows_values()}
                    {is_seeking_better_move}
                />
                <Actions computer={*computer} cursor={cursor.clone()} messages={of_actions} is_main={review.is_some() || !cursor.has_moves()} />
                <Tags {game} />
                <p id={KEYS_ID} class="caption for-keyboard" tabindex="-1">{ tr!(text, "analysis-keys") }</p>
            </div>
        </div>
    }
}

fn run_command(command: Command, dispatch: &Dispatch) {
    match command {
        Command::Undo => dispatch.send(Action::Step(Step::Back)),
        Command::Redo => dispatch.send(Action::Step(Step::Forward)),
        Command::Hint => dispatch.send(Action::ReadBestMove),
        Command::ListMoves => moves::enter(),
        Command::ListKeys => focus(KEYS_ID),
        Command::ReadClocks | Command::Pause => {}
    }
}

fn is_about_import(message: &Message) -> bool {
    matches!(message, Message::Imported { .. } | Message::NoRoomToImport { .. })
}

#[derive(PartialEq, Properties)]
struct HeadingProps {
    game: Rc<AnalysedGame>,
    messages: Vec<Message>,
}

#[component]
fn Heading(HeadingProps { game, messages }: &HeadingProps) -> Html {
    let text = use_text();
    let (players, facts) = text.summary(&game.summary());
    html! {
        <div class="about">
            { page_title(&players) }
            <p>{ facts }</p>
            <>{ for game.notes.iter().map(|note| html! { <p class="note">{ text.note(note) }</p> }) }</>
            <Messages messages={messages.clone()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ActionsProps {
    computer: Opponent,
    cursor: Cursor,
    messages: Vec<Message>,
    /// Playing on is the screen's main action, unless there is a review to ask for.
    is_main: bool,
}

#[component]
fn Actions(ActionsProps { computer, cursor, messages, is_main }: &ActionsProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    // The question is about the variation that the cursor was in, so it goes when that moves.
    let asked_at = use_state_eq(|| None);
    let (node, set_asked_at) = (cursor.node(), asked_at.setter());
    let ask = move |()| set_asked_at.set(Some(node));
    let (set_asked_at, delete) = (asked_at.setter(), dispatch.always(Action::DeleteVariation));
    let on_answer = move |is_yes| {
        set_asked_at.set(None);
        if is_yes {
            delete.emit(());
        }
    };
    let row = |icon: &'static str, label: String, action: Action| {
        html! { <Button class="row-action" {icon} {label} on_press={dispatch.always(action)} /> }
    };
    html! {
        <section>
            <h2 id={ACTIONS_ID} tabindex="-1">{ tr!(text, "actions-heading") }</h2>
            <Button
                class={classes!("action", is_main.then_some("primary"))}
                icon="computer"
                label={text.play_against(*computer)}
                on_press={dispatch.always(Action::PlayFromHere)}
            />
            <div class="rows">
                { row("share", tr!(text, "share-game"), Action::ShareGame) }
                { row("share", tr!(text, "share-position"), Action::SharePosition) }
                <Link to={Route::Editor} class="row-action" on_follow={dispatch.always(Action::SetUp)}>
                    { icon("edit") }<span>{ tr!(text, "edit-position") }</span>
                </Link>
                { row("games", tr!(text, "keep-game"), Action::Keep) }
                { row("export", tr!(text, "export-game"), Action::Export) }
                if cursor.destination(Step::LeaveVariation).is_some() {
                    <Button id={DELETE_ID} class="row-action" icon="delete" label={tr!(text, "delete-variation")} on_press={ask} />
                }
            </div>
            if *asked_at == Some(node) {
                <Question
                    words={tr!(text, "delete-variation-question")}
                    yes={tr!(text, "confirm-delete")}
                    {on_answer}
                    focus_after_yes={ACTIONS_ID}
                    asker={DELETE_ID}
                />
            }
            <p class="small" hidden={!cursor.has_unkept_moves()}>{ tr!(text, "moves-not-kept") }</p>
            <Messages messages={messages.clone()} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct TagsProps {
    game: Rc<AnalysedGame>,
}

#[component]
fn Tags(TagsProps { game }: &TagsProps) -> Html {
    let (text, tags) = (use_text(), &game.record.tags);
    let tag = |(name, value): (&str, &str)| html! { <div><dt>{ name }</dt><dd><bdi>{ value }</bdi></dd></div> };
    html! {
        <details class="rows tags" hidden={tags.iter().all(|(name, _)| name == "Date")}>
            <summary class="row-action">{ icon("list") }<span>{ tr!(text, "game-details") }</span>{ icon("unfold") }</summary>
            <dl>{ for tags.iter().take(MOST_TAGS).map(tag) }</dl>
        </details>
    }
}
