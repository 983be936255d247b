//! A game on the board, with all that can be learnt of it.

mod graph;
mod moves;
mod notes;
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
use crate::text::{Text, tr};
use crate::web::components::board::{Advice, BoardView, Command};
use crate::web::components::{
    Button, Direction, Link, Messages, PagingKeys, Question, icon, use_paging_keys,
};
use crate::web::context::{Dispatch, use_action, use_dispatch, use_text};
use crate::web::platform::dom::focus;
use moves::MoveList;
use notes::{game_details, move_notes};
use review::ReviewSection;
use situation::situation;
use steps::StepButtons;
use values::Values;

const VIEW_ID: &str = "view";
const ACTIONS_ID: &str = "share";
const DELETE_ID: &str = "delete";
const KEYS_ID: &str = "study-keys";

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
    use_paging_keys(PagingKeys::PagesAndArrows, on_key);

    let (review, game) = (screen.review().cloned(), cursor.game());
    let (of_import, of_actions): (Vec<_>, Vec<_>) =
        messages.iter().cloned().partition(is_about_import);
    html! {
        <div class="board-page">
            { heading(game, of_import, &text) }
            <div id={VIEW_ID} class="view">
                <BoardView
                    board={Rc::new(board.clone())}
                    {on_action}
                    {on_command}
                    advice={screen.best_move().map(Advice::Play)}
                    mentions_keys={board.is_at_opening()}
                    reads_best_move=true
                />
                <StepButtons cursor={cursor.clone()} />
            </div>
            <div class="side">
                { situation(screen, &text, &dispatch) }
                <MoveList cursor={cursor.clone()} review={review.clone()} />
                <ReviewSection cursor={cursor.clone()} review={review.clone()} status={screen.engine_status()} />
                <Values
                    seating={game.players()}
                    position={*cursor.position()}
                    values={screen.values().cloned()}
                    status={screen.engine_status()}
                    is_on={screen.shows_values()}
                />
                { move_notes(screen, &text, &dispatch) }
                <Actions computer={*computer} cursor={cursor.clone()} messages={of_actions} is_main={review.is_some() || !cursor.has_moves()} />
                { game_details(screen, &text, &dispatch) }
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

fn heading(game: &AnalysedGame, messages: Vec<Message>, text: &Text) -> Html {
    let (players, facts) = text.summary(&game.summary());
    html! {
        <div class="about">
            { page_title(&players) }
            <p>{ facts }</p>
            <>{ for game.notes.iter().map(|note| html! { <p class="note">{ text.note(note) }</p> }) }</>
            <Messages {messages} />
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
                    <Button
                        class="row-action"
                        icon="flag"
                        label={tr!(text, "promote-variation")}
                        on_press={dispatch.always(Action::PromoteVariation)}
                        on_leave={Callback::from(|()| focus(ACTIONS_ID))}
                    />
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
