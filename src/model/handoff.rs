use super::game::{AnalysedGame, Round};
use super::{GameSource, Message, Route};
use crate::protocol::ImportedGame;
use crate::record::Note;
use crate::rules::{Game, Rules};

/// A screen returns a handoff when its work goes on in another. Screens never call one another.
pub enum Handoff {
    Navigate(Route),
    /// This new game goes on the board.
    StartGame(Round),
    /// This kept game goes back on the board.
    ResumeGame(Round),
    /// The game of this key has been deleted, and other screens must let go of it.
    GameDeleted(String),
    /// The analysis opens on the kept game of this key.
    AnalyseKept(String),
    /// The analysis opens on these moves, at their end or else at their start.
    AnalyseMoves {
        game: Game,
        is_at_end: bool,
    },
    /// A whole text has been read without fault, and its games are to be kept.
    KeepImported {
        games: Vec<ImportedGame>,
        notes: Vec<Note>,
    },
    /// This text was given to the import of records, but is a backup.
    ImportBackup(String),
    /// The analysis opens on a game that has just been imported, and shows the outcome.
    AnalyseImported {
        game: Box<AnalysedGame>,
        source: GameSource,
        outcome: Message,
    },
    /// The list of games opens with no filter, and shows the outcome of an import.
    ListImported(Vec<Message>),
    /// The editor opens on a pasted position.
    EditPosition {
        text: String,
        rules: Option<Rules>,
    },
}
