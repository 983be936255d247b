//! The list of the device's games.

mod delete_question;
mod game_item;

use std::rc::Rc;

use yew::prelude::*;

use super::study_layout::page_title;
use crate::model::Message;
use crate::model::game::{GameId, Tally};
use crate::model::library::{Action, LibraryScreen, Search};
use crate::model::store::StoredGame;
use crate::text::{Text, tr};
use crate::web::components::{Button, Messages, Progress, Results, RulesRadios};
use crate::web::context::{Dispatch, use_dispatch, use_text};
use crate::web::platform::dom::typed_text;
use delete_question::{DELETE_ID, delete_question};
use game_item::{GameItem, is_checked};

#[derive(PartialEq, Properties)]
pub struct LibraryPageProps {
    pub screen: Rc<LibraryScreen>,
    pub on_board: GameId,
    pub messages: Vec<Message>,
    pub tally: Tally,
}

#[component]
pub fn LibraryPage(
    LibraryPageProps { screen, on_board, messages, tally }: &LibraryPageProps,
) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let (matching, shown) = (screen.matching().len(), screen.shown().count());
    // The news of an export stands by the button that made it.
    let (exports, others): (Vec<_>, Vec<_>) =
        messages.iter().cloned().partition(|it| matches!(it, Message::Exported(_)));
    let labels = use_memo(text.clone(), Text::search_labels);
    let search =
        dispatch.with(move |event| Action::Search(Search::new(&typed_text(&event), &labels)));
    let item = |game: &Rc<StoredGame>| {
        let is_expanded = screen.expanded() == Some(game.id());
        html! {
            <GameItem
                key={game.id().to_string()}
                {game}
                is_on_board={game.id() == *on_board}
                is_selected={screen.selection().map(|it| it.contains(&game.id()))}
                {is_expanded}
                asks_to_delete={is_expanded && screen.asks_to_delete()}
                messages={if is_expanded { exports.clone() } else { Vec::new() }}
            />
        }
    };
    let count = match screen.is_loading() {
        true => tr!(text, "games-loading"),
        false => tr!(text, "games-listed", games = matching).trim_end_matches('.').into(),
    };
    html! {
        <div class="column-page">
            { page_title(&tr!(text, "games-tab")) }
            <Messages messages={others} />
            if screen.is_empty() && !screen.is_loading() {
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
                    <input type="search" dir="auto" value={screen.search().typed().to_string()} oninput={search} />
                </label>
                <div class="list-heading">
                    <h2>{ count }</h2>
                    <button
                        type="button"
                        hidden={matching < 2 && screen.selection().is_none()}
                        aria-pressed={screen.selection().is_some().to_string()}
                        onclick={dispatch.on_single_click(Action::ToggleSelecting)}
                    >
                        { tr!(text, "select-games") }
                    </button>
                </div>
                if let Some(selection) = screen.selection() {
                    { selection_bar(selection.len(), screen, &text, &dispatch) }
                }
                <ul class="games" aria-busy={screen.is_loading().then_some("true")}>{ for screen.shown().map(item) }</ul>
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
                if let Some((done, total)) = screen.export_progress() {
                    <Progress label={tr!(text, "export-listed")} {done} {total} on_cancel={dispatch.always(Action::CancelExport)} />
                }
                if screen.expanded().is_none() {
                    <Messages messages={exports.clone()} />
                }
            }
            <Results tally={tally.clone()} heading="h2" />
        </div>
    }
}

fn selection_bar(
    selected: usize,
    screen: &LibraryScreen,
    text: &Text,
    dispatch: &Dispatch,
) -> Html {
    let onchange = dispatch.with(|event: Event| Action::SelectAll(is_checked(&event)));
    html! {
        <div class="selection">
            <label class="pick">
                <input type="checkbox" checked={selected > 0 && selected == screen.matching().len()} {onchange} />
                { tr!(text, "select-all") }
            </label>
            <button
                type="button"
                id={DELETE_ID}
                aria-disabled={(selected == 0).then_some("true")}
                onclick={dispatch.on_single_click(Action::AskToDelete(selected > 0))}
            >
                { tr!(text, "delete-selected", games = selected) }
            </button>
            if screen.asks_to_delete() {
                { delete_question(screen.selection().into_iter().flatten().copied().collect(), text, dispatch) }
            }
        </div>
    }
}
