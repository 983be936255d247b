//! What stands beside the board: where the analysis is, and what is known of that move.

use yew::prelude::*;

use super::steps::branches;
use crate::model::Message;
use crate::model::analysis::AnalysisScreen;
use crate::model::store::Verbosity;
use crate::text::Text;
use crate::web::context::Dispatch;

pub fn situation(screen: &AnalysisScreen, text: &Text, dispatch: &Dispatch) -> Html {
    let (board, cursor) = (screen.board(), screen.cursor());
    let warnings =
        || Some(board.commentary().warnings()).filter(|it| !it.is_empty() && !board.is_animating());
    let on_board =
        board.reply().or_else(warnings).unwrap_or_else(|| board.commentary().describe_situation());
    let (record, rules) = (cursor.record(), cursor.position().rules());
    let words = |message| text.message(rules, &message);
    let comment = |comment: &str| html! { <p class="comment" dir="auto">{ comment }</p> };
    html! {
        // This is not a live region, since the same facts are announced through the log.
        <div class="situation">
            <p class="where">
                <strong>{ words(cursor.whereabouts()) }</strong>{ " " }{ text.announcements(rules, Verbosity::Full, &on_board) }
            </p>
            if let Some(mistake) = screen.mistake_in_view() {
                <p class="note">{ text.mistake(rules, board.seating().player(mistake.played.side()), mistake) }{ " " }{ words(Message::Better(mistake.best)) }</p>
            }
            <>
                { record.mark(cursor.node()).map(|it| comment(&words(Message::Mark(it)))) }
                { for record.comments(cursor.node()).map(comment) }
            </>
            { branches(cursor, text, dispatch) }
        </div>
    }
}
