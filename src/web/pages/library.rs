//! The list of kept games.

use std::rc::Rc;

use yew::prelude::*;

use super::study_layout::{focus_title, page_title};
use crate::model::Message;
use crate::model::game::Tally;
use crate::model::library::{Action, LibraryScreen, ListedGame, Search};
use crate::rules::Side;
use crate::text::tr;
use crate::web::components::{Button, Messages, Results, RulesRadios};
use crate::web::context::{use_dispatch, use_text};
use crate::web::platform::dom::{element, focus, typed_text};

const DELETE_ID: &str = "delete";
const QUESTION_ID: &str = "delete-question";
const CANCEL_ID: &str = "cancel-delete";

#[derive(PartialEq, Properties)]
pub struct LibraryPageProps {
    pub screen: Rc<LibraryScreen>,
    pub messages: Vec<Message>,
    pub tally: Tally,
}

#[component]
pub fn LibraryPage(LibraryPageProps { screen, messages, tally }: &LibraryPageProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let (matching, shown) = (screen.matching().count(), screen.shown().count());
    // The news of an export stands by the button that made it.
    let (exports, others): (Vec<_>, Vec<_>) =
        messages.iter().cloned().partition(|it| matches!(it, Message::Exported(_)));
    let months = use_memo(text.clone(), |text| text.months());
    let search =
        dispatch.with(move |event| Action::Search(Search::new(&typed_text(&event), &months)));
    html! {
        <div class="column-page">
            { page_title(&tr!(text, "games-tab")) }
            <Messages messages={others} />
            if screen.is_empty() {
                <p>{ tr!(text, "no-games") }</p>
            } else {
                <RulesRadios
                    legend={tr!(text, "choose-rules")}
                    chosen={screen.rules()}
                    on_choose={dispatch.with(|rules| Action::FilterRules(Some(rules)))}
                    none={(tr!(text, "all-rules"), dispatch.always(Action::FilterRules(None)))}
                />
                <label class="field">
                    { tr!(text, "search-games") }
                    <input type="search" value={screen.search().typed().to_string()} oninput={search} />
                </label>
                <h2>{ tr!(text, "games-listed", games = matching).trim_end_matches('.') }</h2>
                <ul class="games">
                    for game in screen.shown() {
                        <GameItem key={game.key()} {game} is_expanded={screen.is_expanded(game)}>
                            if screen.is_expanded(game) {
                                <GameActions {game} asks_to_delete={screen.asks_to_delete()} messages={exports.clone()} />
                            }
                        </GameItem>
                    }
                </ul>
                <div class="buttons">
                    // The button stays when all are shown, since it may have the focus.
                    <button
                        type="button"
                        hidden={!screen.has_pages()}
                        aria-disabled={(shown == matching).then_some("true")}
                        onclick={dispatch.always(Action::ShowMore)}
                    >
                        { tr!(text, "show-more") }
                    </button>
                    if matching > 0 {
                        <Button label={tr!(text, "export-listed")} on_press={dispatch.always(Action::ExportListed)} />
                    }
                </div>
                if !screen.shown().any(|game| screen.is_expanded(game)) {
                    <Messages messages={exports.clone()} />
                }
            }
            <Results tally={tally.clone()} heading="h2" />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GameItemProps {
    game: Rc<ListedGame>,
    is_expanded: bool,
    children: Html,
}

#[component]
fn GameItem(GameItemProps { game, is_expanded, children }: &GameItemProps) -> Html {
    let (text, dispatch, key) = (use_text(), use_dispatch(), || game.key().to_string());
    let unreadable = || (tr!(text, "unreadable-game"), String::new());
    let (players, facts) = game.summary().map_or_else(unreadable, |it| text.summary(it));
    let id = AttrValue::from(format!("game-{}", game.key()));
    html! {
        <li>
            <button type="button" id={&id} class="game" onclick={dispatch.on_single_click(Action::Analyse(key()))}>
                <strong>{ players }</strong>{ " " }
                <small>{ facts }{ " " }{ game.is_on_board().then(|| tr!(text, "game-on-board")) }</small>
            </button>
            <div class="beside">
                if game.can_resume() {
                    <Button label={tr!(text, "resume")} described_by={id.clone()} on_press={dispatch.always(Action::Resume(key()))} />
                }
                <button
                    type="button"
                    aria-describedby={&id}
                    aria-expanded={is_expanded.to_string()}
                    onclick={dispatch.on_single_click(Action::ToggleExpanded(key()))}
                >
                    { tr!(text, "more-actions") }
                </button>
            </div>
            { children.clone() }
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct GameActionsProps {
    game: Rc<ListedGame>,
    asks_to_delete: bool,
    messages: Vec<Message>,
}

#[component]
fn GameActions(GameActionsProps { game, asks_to_delete, messages }: &GameActionsProps) -> Html {
    let (text, dispatch, key) = (use_text(), use_dispatch(), || game.key().to_string());
    let name_field = |(side, value): (Side, String)| {
        let key = key();
        let oninput =
            dispatch.with(move |event| Action::Rename(key.clone(), side, typed_text(&event)));
        html! { <label class="field">{ text.name_of(side) }<input type="text" {value} {oninput} /></label> }
    };
    let names = game.names().into_iter().flat_map(|names| Side::BOTH.into_iter().zip(names));
    html! {
        <div class="more">
            { for names.map(name_field) }
            <div class="buttons">
                <Button label={tr!(text, "export-game")} on_press={dispatch.always(Action::Export(key()))} />
                if !game.is_on_board() {
                    <Button id={DELETE_ID} label={tr!(text, "delete-game")} on_press={dispatch.always(Action::AskToDelete(true))} />
                }
            </div>
            <Messages messages={messages.clone()} />
            if *asks_to_delete {
                <DeleteQuestion on_yes={dispatch.always(Action::Delete(key()))} on_no={dispatch.always(Action::AskToDelete(false))} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DeleteQuestionProps {
    on_yes: Callback<()>,
    on_no: Callback<()>,
}

#[component]
fn DeleteQuestion(DeleteQuestionProps { on_yes, on_no }: &DeleteQuestionProps) -> Html {
    let text = use_text();
    use_effect_with((), |()| focus(CANCEL_ID));
    let onkeydown = |event: KeyboardEvent| {
        element(CANCEL_ID).filter(|_| event.key() == "Escape").inspect(|it| it.click());
    };
    html! {
        <div class="transfer warning" {onkeydown}>
            <p id={QUESTION_ID}>{ tr!(text, "delete-question") }</p>
            <div class="buttons">
                <Button label={tr!(text, "confirm-delete")} on_press={on_yes} on_leave={Callback::from(|()| focus_title())} />
                <Button
                    id={CANCEL_ID}
                    label={tr!(text, "cancel")}
                    described_by={QUESTION_ID}
                    on_press={on_no}
                    on_leave={Callback::from(|()| focus(DELETE_ID))}
                />
            </div>
        </div>
    }
}
