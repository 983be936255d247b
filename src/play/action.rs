//! What goes into the app, and what comes out.

use super::{Language, LinkError, Motion, Opponent, Remark};
use crate::protocol::{Question, QuestionId};
use crate::rules::{KalahSeeds, Pit, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A person pressed a pit.
    Press(Pit),
    Undo,
    Redo,
    NewGame,
    ChooseRules(Rules),
    ChooseKalahSeeds(KalahSeeds),
    ChooseOpponent(Opponent),
    ChooseLanguage(Language),
    /// The fragment of a link, without its `#`.
    OpenLink(String),
    /// An index into the set-aside games.
    BringBack(usize),
    DismissNotice(usize),
    /// Lets the computer move if it is its turn: at the start, and to retry after a failure.
    Resume,

    ComputerMoved {
        id: QuestionId,
        pit: Pit,
    },
    ComputerFailed,
    /// The time that [`Effect::WakeIn`] asked for has passed.
    Wake,
    SetMotion(Motion),
    /// How reading or saving the profile went.
    Stored(Result<(), StorageFault>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Save,
    Ask(Question),
    StopThinking,
    /// Replaces any earlier such request.
    WakeIn {
        millis: u32,
    },
    /// One message for screen readers, about a game that may no longer be on the board.
    Announce(Rules, Vec<Remark>),
    AnnounceNotice(Notice),
}

/// A problem, shown until it is dismissed or solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(LinkError),
    ComputerFailed,
    Storage(StorageFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    /// Storage is denied or full.
    CannotSave,
    Damaged,
    /// What is stored comes from a newer version.
    Newer,
}
