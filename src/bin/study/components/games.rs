//! The kept games.

use awale::rules::Side;
use awale::study::{Action, Entry, Message, Screen, Search};
use awale::text::tr;
use awale::ui::dom::{element, focus, on_leaving_click, on_single_click};
use awale::ui::results::results;
use yew::prelude::*;

use super::messages::messages;
use super::{Desk, TITLE_ID, title};

const DELETE_ID: &str = "delete";
const QUESTION_ID: &str = "delete-question";

pub fn games(desk: &Desk) -> Html {
    let (text, shelf) = (desk.text(), desk.study.shelf());
    let (matching, shown) = (shelf.matching().count(), shelf.shown().count());
    let (legend, all) = (tr!(text, "choose-rules"), tr!(text, "all-rules"));
    let search = desk.on_input(|typed| Action::Search(Search::new(&typed, &text.months())));
    let is_export = |it: &Message| *it == Message::Exported;
    html! {
        <div class="sheet">
            { title(text.screen_name(Screen::Games)) }
            { messages(desk, |it| *it != Message::Exported) }
            if shelf.is_empty() {
                <p>{ tr!(text, "no-games") }</p>
            } else {
                { desk.rules_radios(legend, Some(all), shelf.rules(), Action::FilterRules) }
                <label class="field">
                    { tr!(text, "search-games") }
                    <input type="search" value={shelf.search().typed().to_string()} oninput={search} />
                </label>
                <h2>{ desk.words(&Message::Listed(matching)).trim_end_matches('.') }</h2>
                <ul class="games">{ for shelf.shown().map(|entry| game(desk, entry)) }</ul>
                <div class="buttons">
                    // It stays when all are shown, since it may have the focus.
                    <button
                        type="button"
                        hidden={!shelf.has_pages()}
                        aria-disabled={(shown == matching).then_some("true")}
                        onclick={desk.sender(Action::ListMore).reform(drop)}
                    >
                        { tr!(text, "show-more") }
                    </button>
                    if matching > 0 {
                        { desk.button(tr!(text, "export-listed"), Action::ExportListed) }
                    }
                </div>
                if !shelf.shown().any(|it| shelf.is_unfolded(it)) {
                    { messages(desk, is_export) }
                }
            }
            { results(text, desk.study.profile().tally(), "h2") }
        </div>
    }
}

fn game(desk: &Desk, entry: &Entry) -> Html {
    let (text, key) = (desk.text(), || entry.key.clone());
    let unreadable = || (tr!(text, "unreadable-game"), String::new());
    let (players, facts) = entry.summary().map_or_else(unreadable, |it| text.summary(it));
    let (id, is_unfolded) = (format!("game-{}", entry.key), desk.study.shelf().is_unfolded(entry));
    let on = |action| on_single_click(desk.sender(action));
    html! {
        <li key={key()}>
            <button type="button" id={id.clone()} class="game" onclick={on(Action::Analyse(key()))}>
                <strong>{ players }</strong>{ " " }
                <small>{ facts }{ " " }{ entry.is_on_board.then(|| tr!(text, "game-on-board")) }</small>
            </button>
            <div class="beside">
                if entry.can_resume() {
                    <button type="button" aria-describedby={id.clone()} onclick={on(Action::Resume(key()))}>
                        { tr!(text, "resume") }
                    </button>
                }
                <button
                    type="button"
                    aria-describedby={id}
                    aria-expanded={is_unfolded.to_string()}
                    onclick={on(Action::Unfold(key()))}
                >
                    { tr!(text, "more-actions") }
                </button>
            </div>
            if is_unfolded {
                { more(desk, entry) }
            }
        </li>
    }
}

fn more(desk: &Desk, entry: &Entry) -> Html {
    let (text, key) = (desk.text(), || entry.key.clone());
    let name = |(side, value): (Side, String)| {
        let key = key();
        let oninput = desk.on_input(move |name| Action::Rename(key.clone(), side, name));
        html! { <label class="field">{ text.name_of(side) }<input type="text" {value} {oninput} /></label> }
    };
    let names = entry.names().into_iter().flat_map(|names| Side::BOTH.into_iter().zip(names));
    html! {
        <div class="more">
            { for names.map(name) }
            <div class="buttons">
                { desk.button(tr!(text, "export-game"), Action::ExportKept(key())) }
                if !entry.is_on_board {
                    <button type="button" id={DELETE_ID} onclick={on_single_click(desk.sender(Action::AskToDelete(true)))}>
                        { tr!(text, "delete-game") }
                    </button>
                }
            </div>
            { messages(desk, |it| *it == Message::Exported) }
            if desk.study.shelf().asks_to_delete() {
                <Question desk={desk.clone()} game={key()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct QuestionProps {
    desk: Desk,
    game: String,
}

#[component]
fn Question(QuestionProps { desk, game }: &QuestionProps) -> Html {
    const CANCEL_ID: &str = "cancel-delete";
    use_effect_with((), |()| focus(CANCEL_ID));
    let text = desk.text();
    let yes = on_leaving_click(|| focus(TITLE_ID), desk.sender(Action::Delete(game.clone())));
    let no = on_leaving_click(|| focus(DELETE_ID), desk.sender(Action::AskToDelete(false)));
    let onkeydown = |event: KeyboardEvent| {
        element(CANCEL_ID).filter(|_| event.key() == "Escape").inspect(|it| it.click());
    };
    html! {
        <div class="transfer warning" {onkeydown}>
            <p id={QUESTION_ID}>{ tr!(text, "delete-question") }</p>
            <div class="buttons">
                <button type="button" onclick={yes}>{ tr!(text, "confirm-delete") }</button>
                <button type="button" id={CANCEL_ID} aria-describedby={QUESTION_ID} onclick={no}>
                    { tr!(text, "cancel") }
                </button>
            </div>
        </div>
    }
}
