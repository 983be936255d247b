//! What the app asks of the world outside it. Only kept games are reached directly, through the `Archive`.

use super::backup::BackupStatus;
use super::board::{self, Cue};
use super::game::Announcement;
use super::import::Source;
use super::offline::Offline;
use super::store::{Language, Profile, Verbosity};
use super::{FileType, Message, Notice, Route};
use crate::protocol::Question;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The profile's unfiled games move to the archive, and the profile is then written.
    Save,
    /// The game of this key leaves the archive, if the save that now holds it has been written.
    Unfile(String),
    /// This profile's games replace the archive. The outcome comes back as a backup action.
    ReplaceArchive(Box<Profile>),
    /// Erasing removes the kept games and the copies of damaged saves, and lets the next save replace
    /// even a newer version's.
    EraseStorage,
    /// The browser is asked not to evict what is saved.
    PersistStorage,
    DownloadBackup,
    /// The person gets this OGN text as a file.
    DownloadRecord(String),
    ShareRefusedFile(FileType),
    /// The person shares the link that has this fragment.
    Share(String),

    PushRoute(Route),
    ReplaceRoute(Route),

    AskEngine(Question),
    StopEngine,
    /// A worker reads this text or file, in place of any other. The rules apply to records that do not
    /// name theirs.
    ReadImport(Source, Option<Rules>),
    StopImport,
    /// Starting a timer cancels its earlier run.
    StartTimer {
        timer: Timer,
        millis: u32,
    },

    Announce(Speech),
    Sound(Cue),
    Vibrate(Cue),
    LoadTexts(Language),
    /// The offline copy, or its update, is downloaded again.
    RetryDownload,
    Install,
    /// The page reloads as the new version.
    Update,
}

/// Something for a screen reader to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Speech {
    /// The rules are given because the game may no longer be on the board.
    Game(Rules, Verbosity, Vec<Announcement>),
    Message(Message),
    Notice(Notice),
    Backup(BackupStatus),
    Offline(Offline),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timer {
    Board(board::Timer),
    ExercisePause,
}
