//! The fields in which a person annotates a game. Each is saved as it is typed.
//!
//! A record tidies its spaces, so a field is given its text only to begin with. Otherwise a space could
//! never be typed at its end. Its key changes when it is to begin again: at another move, or when another
//! tab has changed the game.

use yew::prelude::*;

use crate::model::analysis::{Action, AnalysisScreen, Edit};
use crate::record::{Mark, Record};
use crate::text::{Text, tr};
use crate::web::components::folded;
use crate::web::context::Dispatch;
use crate::web::platform::dom::{bring_into_view, typed_text};

const COMMENT_ID: &str = "comment-field";
/// A record may have any number of tags.
const MOST_TAGS: usize = 40;
const EDITABLE: [&str; 2] = ["Event", "Date"];

pub fn move_notes(screen: &AnalysisScreen, text: &Text, dispatch: &Dispatch) -> Html {
    let cursor = screen.cursor();
    let (record, node) = (cursor.record(), cursor.node());
    let comment = Vec::from_iter(record.comments(node)).join(" ");
    let mark_button = |mark: Mark| {
        let is_on = record.mark(node) == Some(mark);
        let onclick = dispatch.always(Action::Edit(Edit::Mark((!is_on).then_some(mark))));
        html! {
            <button type="button" class="action" aria-pressed={is_on.to_string()} {onclick}>
                <strong aria-hidden="true">{ mark.sign() }</strong>{ text.mark(mark) }
            </button>
        }
    };
    let fields = html! {
        <>
            <label class="field">
                { tr!(text, "comment-field", move_number = cursor.ply()) }
                // Chromium brings only the caret into view.
                <><textarea id={COMMENT_ID} onfocus={|_| bring_into_view(COMMENT_ID)} key={format!("{}-{}", node.number(), screen.replacements())} dir="auto" ~defaultValue={comment} oninput={editing(Edit::Comment, dispatch)} /></>
            </label>
            <div class="pair" hidden={node == Record::START}>{ mark_button(Mark::Good) }{ mark_button(Mark::Mistake) }</div>
        </>
    };
    folded("notes", "edit", tr!(text, "annotate"), fields)
}

pub fn game_details(screen: &AnalysisScreen, text: &Text, dispatch: &Dispatch) -> Html {
    let record = screen.cursor().record();
    let [event, date] = EDITABLE.map(|name| record.tags.get(name).unwrap_or_default());
    // A field cannot show a date that is known only in part.
    let others = record.tags.iter().filter(|it| !EDITABLE.contains(&it.0) || it.1.contains("??"));
    let tag = |(name, value): (&str, &str)| html! { <div><dt>{ name }</dt><dd><bdi>{ value }</bdi></dd></div> };
    let field = |label: String, kind: &'static str, value: String, edit| {
        html! { <label class="field">{ label }<><input key={screen.replacements()} type={kind} dir="auto" ~defaultValue={value} oninput={editing(edit, dispatch)} /></></label> }
    };
    let fields = html! {
        <>
            { field(tr!(text, "event-field"), "text", event.into(), Edit::Event) }
            { field(tr!(text, "date-field"), "date", date.replace('.', "-"), |it| Edit::Date(it.replace('-', "."))) }
            <dl>{ for others.take(MOST_TAGS).map(tag) }</dl>
        </>
    };
    folded("tags", "list", tr!(text, "game-details"), fields)
}

fn editing(edit: fn(String) -> Edit, dispatch: &Dispatch) -> Callback<InputEvent> {
    dispatch.with(move |event| Action::Edit(edit(typed_text(&event))))
}
