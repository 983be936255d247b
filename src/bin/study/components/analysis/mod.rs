//! A game on the board, with all that can be learnt of it.

mod graph;
mod moves;
mod review;
mod steps;
mod values;

use std::rc::Rc;

use awale::play::{self, Verbosity};
use awale::study::{Action, Message, Step};
use awale::text::tr;
use awale::ui::board::{Advice, Board, Listing};
use awale::ui::dom::focus;
use awale::ui::readings::readings;
use awale::ui::stage::{Cast, Stage};
use yew::prelude::*;

use super::messages::messages;
use super::remote::{Stride, Way, use_remote};
use super::{Desk, title};

const VIEW_ID: &str = "view";
const KEYS_ID: &str = "study-keys";
const SHARE_ID: &str = "share";
/// A record may have any number.
const MOST_TAGS: usize = 40;

#[component]
pub fn Analysis(desk: &Desk) -> Html {
    use_remote(desk, Stride::Ply, |_, way| {
        Some(Action::Step(if way == Way::Back { Step::Back } else { Step::Forward }))
    });
    let (text, study, board) = (desk.text(), &desk.study, desk.board());
    let (players, facts) = text.summary(&study.subject().summary());
    let note =
        |note: &_| html! { <p class="note">{ desk.words(&Message::Note(Clone::clone(note))) }</p> };
    let on_listing = |listing| match listing {
        Listing::Moves => moves::enter(),
        Listing::Keys => focus(KEYS_ID),
    };
    let read_best = desk.button(tr!(text, "read-best-move"), Action::Board(play::Action::Hint));
    html! {
        <div class="desk">
            <div class="about">
                { title(players) }
                <p>{ facts }</p>
                <>{ for study.subject().notes.iter().map(note) }</>
                { messages(desk, is_about_import) }
            </div>
            <div id={VIEW_ID} class="view">
                <Stage cast={Rc::clone(&desk.runtime) as Rc<dyn Cast>}>
                    <Board view={board.clone()} {on_listing} advised={study.best_move().map(Advice::Play)} may_stand=false />
                </Stage>
                { steps::steps(desk) }
            </div>
            <div class="side">
                { situation(desk) }
                { review::review(desk) }
                { values::values(desk) }
                { actions(desk) }
                { moves::moves(desk) }
                { tags(desk) }
                { readings(&board, read_best) }
                <p id={KEYS_ID} class="small" tabindex="-1">{ tr!(text, "analysis-keys") }</p>
            </div>
        </div>
    }
}

/// For someone who came to share.
pub fn go_to_sharing() {
    focus(SHARE_ID);
}

/// Not a live region: the same facts are announced through the log, once.
fn situation(desk: &Desk) -> Html {
    let (study, board) = (&desk.study, desk.study.board());
    let words = |remarks: &[_]| desk.text().announcements(desk.rules(), Verbosity::Full, remarks);
    let record = &study.subject().record;
    let pressing = board.status().pressing;
    let remarks = if pressing.is_empty() { board.situation() } else { pressing };
    let comment = |comment: &str| html! { <p class="comment">{ comment }</p> };
    html! {
        <div class="situation">
            if let Some(attempt) = study.attempt() {
                { review::attempt(desk, attempt) }
            } else {
                <p class="where"><strong>{ desk.words(&study.whereabouts()) }</strong>{ " " }{ words(&remarks) }</p>
                { review::mistake_here(desk) }
                { record.mark(study.cursor()).map(|it| comment(&desk.words(&Message::Mark(it)))) }
                { for record.comments(study.cursor()).map(comment) }
                { steps::branches(desk) }
            }
        </div>
    }
}

fn actions(desk: &Desk) -> Html {
    let (text, study) = (desk.text(), &desk.study);
    let button = |caption, action| desk.button(caption, action);
    html! {
        <section>
            <h2 id={SHARE_ID} tabindex="-1">{ tr!(text, "actions-heading") }</h2>
            <div class="buttons">
                { desk.button(text.play_against(study.computer()), Action::PlayOn) }
                { button(tr!(text, "share-game"), Action::ShareGame) }
                { button(tr!(text, "share-position"), Action::SharePosition) }
                { button(tr!(text, "export-game"), Action::Export) }
                { button(tr!(text, "keep-game"), Action::Keep) }
            </div>
            <p class="small" hidden={!study.is_changed()}>{ tr!(text, "moves-not-kept") }</p>
            { messages(desk, |it| !is_about_import(it)) }
        </section>
    }
}

fn tags(desk: &Desk) -> Html {
    let tags = &desk.study.subject().record.tags;
    let tag =
        |(name, value): (&str, &str)| html! { <div><dt>{ name }</dt><dd>{ value }</dd></div> };
    html! {
        <details class="tags" hidden={tags.iter().all(|(name, _)| name == "Date")}>
            <summary>{ tr!(desk.text(), "game-details") }</summary>
            <dl>{ for tags.iter().take(MOST_TAGS).map(tag) }</dl>
        </details>
    }
}

fn is_about_import(message: &Message) -> bool {
    matches!(message, Message::Imported { .. } | Message::NoRoomToImport { .. })
}
