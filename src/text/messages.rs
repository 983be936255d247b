//! The names of the screens, and the messages of those other than the game.

use super::lists::paragraph;
use super::{Text, tr};
use crate::model::{Message, Route, Speech};
use crate::rules::Rules;

impl Text {
    /// Returns the name of a route's screen. The game's has none of its own.
    pub fn screen_name(&self, route: &Route) -> Option<String> {
        Some(match *route {
            Route::Play => return None,
            Route::Analysis(_) => tr!(self, "analysis-tab"),
            Route::Games => tr!(self, "section-games"),
            Route::Editor => tr!(self, "editor-tab"),
            Route::Import => tr!(self, "import-tab"),
            Route::Lessons(_) | Route::NextLesson(_) => tr!(self, "lessons"),
            Route::Puzzles(_) | Route::DailyPuzzle(_) => {
                tr!(self, "puzzles")
            }
            Route::Exercise(task) => self.task_title(task),
        })
    }

    /// The `rules` are those that a message is about.
    pub fn speech(&self, rules: Rules, speech: &Speech) -> String {
        match speech {
            Speech::Game(rules, verbosity, announcements) => {
                self.announcements(*rules, *verbosity, announcements)
            }
            Speech::Message(message) => self.message(rules, message),
            Speech::Notice(notice) => self.notice(notice),
            Speech::Backup(status) => self.backup_status(status),
            Speech::Offline(offline) => self.offline(offline),
        }
    }

    pub fn message(&self, rules: Rules, message: &Message) -> String {
        match *message {
            Message::At { ply: 0, .. } => tr!(self, "at-start"),
            Message::At { ply, plies, is_variation: false } => {
                tr!(self, "at-move", move_number = ply, moves = plies)
            }
            Message::At { ply, .. } => tr!(self, "at-variation", move_number = ply),
            Message::Comment(ref text) => tr!(self, "move-comment", text = text),
            Message::Mark(mark) => tr!(self, "move-annotation", mark = self.mark(mark)),
            Message::Variations(count) => tr!(self, "variations-here", variations = count),
            Message::Best(seating, ref best) => self.best_move(seating, best),
            Message::NoFurther => tr!(self, "analysis-no-further"),
            Message::NoValueYet => tr!(self, "analysis-no-value-yet"),
            Message::ComputerFailed => tr!(self, "analysis-computer-failed"),
            Message::NothingToPlay => tr!(self, "analysis-nothing-to-play"),

            Message::Reviewing => tr!(self, "review-started"),
            Message::ReviewCancelled => tr!(self, "review-cancelled"),
            Message::NothingToReview => tr!(self, "review-no-moves"),
            Message::Reviewed { accuracy: None } => tr!(self, "review-finished"),
            Message::Reviewed { accuracy: Some(percent) } => paragraph([
                tr!(self, "review-finished"),
                tr!(self, "review-accuracy", percent = percent),
            ]),
            Message::Mistake(player, ref mistake) => self.mistake(rules, player, mistake),
            Message::Better(pit) => tr!(self, "review-better", pit = pit.number()),

            Message::Link { is_copied: true, .. } => tr!(self, "link-copied"),
            Message::Link { .. } => tr!(self, "link-not-copied"),
            Message::Exported(report) => self.export_report(report),
            Message::LeftOutOfExport(games) => tr!(self, "games-left-out", games = games),
            Message::Listed(games) => tr!(self, "games-listed", games = games),
            Message::Kept => tr!(self, "game-kept"),
            Message::Deleted(games) => tr!(self, "games-deleted", games = games),
            Message::VariationDeleted => tr!(self, "variation-deleted"),
            Message::Promoted { is_copy: false } => tr!(self, "variation-promoted"),
            Message::Promoted { is_copy: true } => tr!(self, "variation-promoted-in-copy"),
            Message::ArchiveUnreadable => tr!(self, "games-unreadable"),
            Message::Backup(ref status) => self.backup_status(status),
            Message::Gone => tr!(self, "game-gone"),
            Message::AnalysisForbidden => tr!(self, "analysis-forbidden"),

            Message::Impossible(seating, ref it) => paragraph(self.draft_refusal(seating, it)),

            Message::Importing => tr!(self, "import-started"),
            Message::ImportRead { percent } => tr!(self, "import-read", percent = percent),
            Message::ImportCancelled => tr!(self, "import-cancelled"),
            Message::ImportFailed => tr!(self, "import-failed"),
            Message::Unreadable => tr!(self, "import-unreadable"),
            Message::BadRecord(ref error) => {
                tr!(self, "import-bad-record", reason = self.record_error(error))
            }
            Message::BadLink(ref error) => {
                tr!(self, "import-bad-link", reason = self.link_error(error))
            }
            Message::Imported { added: 0, known: 1 } => tr!(self, "import-already-kept"),
            Message::Imported { added, known } => {
                let others = (known > 0).then(|| tr!(self, "import-others-known", games = known));
                paragraph([tr!(self, "import-added", games = added)].into_iter().chain(others))
            }
            Message::NoRoomToImport { games } => tr!(self, "import-no-room", games = games),
            Message::Note(ref note) => self.note(note),

            Message::Task(task) => self.introduction(task),
            Message::Feedback(task, feedback) => self.feedback(task, feedback),
            Message::Revealing => tr!(self, "exercise-revealing"),
            Message::TakenBack => tr!(self, "exercise-taken-back"),
        }
    }
}
