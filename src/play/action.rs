//! What goes into the app, and what comes out.

use super::save::Damage;
use super::{
    Announcement, BackupStatus, Errand, Install, Language, LinkError, Motion, Offline, Opponent,
    Order, Profile, Restocking, Speed, Switch,
};
use crate::protocol::{Question, QuestionId};
use crate::rules::{KalahSeeds, Pit, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A person pressed a pit.
    Press(Pit),
    /// Enter or Space on a pit, or a screen reader's click.
    PressByKey(Pit),
    /// A digit key: the pit of that number in the person's own row.
    PressNumber(u8),
    /// The second tap of a double tap, which may have strayed onto another pit than the first.
    PressAgain(Pit),
    /// A press lasted longer than a tap.
    LongPress(Pit),
    /// Goes to the end of the ply being shown, or drops a choice that awaits its confirmation.
    Skip,
    Read(ReadOut),
    /// Takes back a turn or, before the first, the leaving of a game.
    Undo,
    Redo,
    Hint,
    Study(Errand),
    NewGame,
    ChooseRules(Rules),
    ChooseKalahSeeds(KalahSeeds),
    ChooseOpponent(Opponent),
    ChooseLanguage(Language),
    ChooseSpeed(Speed),
    Turn(Switch, bool),
    /// The fragment of a link, without its `#`.
    OpenLink(String),
    /// An index into the set-aside games.
    BringBack(usize),
    DismissNotice(usize),
    /// Lets the computer move if it is its turn: at the start, and to retry after a failure.
    Resume,
    /// The person is at this tab: the computer's move is no longer left to another.
    Attend,
    Export,
    OpenFile {
        /// `None` if the browser could not read it.
        text: Option<String>,
        /// The archive holds games, which importing would replace.
        has_archive: bool,
    },
    Erase,
    ConfirmTransfer,
    DropTransfer,
    Update,

    ComputerMoved {
        id: QuestionId,
        pit: Pit,
    },
    ComputerHinted {
        id: QuestionId,
        pit: Pit,
        wins: bool,
    },
    ComputerFailed,
    /// The study has taken the screen, or given it back.
    SetAway(bool),
    StudyFailed,
    Obey(Order),
    /// The archive has taken so many of the profile's unfiled games, from the first.
    Filed(usize),
    Restocked(Box<Profile>, Restocking),
    /// The time that [`Effect::WakeIn`] asked for has passed.
    Wake(Timer),
    SetMotion(Motion),
    /// How reading or saving the profile went.
    Stored(Result<(), StorageFault>),
    FoundDamage(Damage),
    /// Another tab has saved this.
    SavedElsewhere(Box<Profile>),
    SetOffline(Offline),
    SetInstall(Option<Install>),
    UpdateReady,
    /// The page has just been reloaded as the new version.
    Updated,
}

impl Action {
    /// Whether it makes sense only in the game that the person was looking at.
    pub fn is_aimed_at_game(&self) -> bool {
        self.is_press()
            || matches!(self, Action::Undo | Action::Redo | Action::Hint | Action::BringBack(_))
    }

    pub(crate) fn is_press(&self) -> bool {
        use Action::{LongPress, Press, PressAgain, PressByKey, PressNumber, Skip};
        matches!(
            self,
            Press(_) | PressByKey(_) | PressNumber(_) | PressAgain(_) | LongPress(_) | Skip
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Files what is unfiled, then writes the profile.
    Save,
    /// Removes a game from the archive, if the save that now holds it has been written.
    Unfile(String),
    /// Puts this profile's games in the archive, in place of all others, and answers `Restocked`.
    Restock(Box<Profile>),
    Study(Errand),
    /// Asks the browser not to evict what is saved.
    Persist,
    Export,
    /// Removes the kept games and the copies of damaged saves, and lets the next save replace even a newer one.
    Erase,
    /// Reloads the page as the new version.
    Update,
    Ask(Question),
    StopThinking,
    /// Replaces any earlier request to the same timer.
    WakeIn {
        timer: Timer,
        millis: u32,
    },
    /// One message for screen readers, about a game that may no longer be on the board.
    Announce(Rules, Verbosity, Vec<Announcement>),
    AnnounceNotice(Notice),
    AnnounceTransfer(BackupStatus),
    Sound(Cue),
    Vibrate(Cue),
}

/// What a person can have read out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadOut {
    /// Between friends, the row of the player to move.
    OwnRow,
    OtherRow,
    Score,
    LastMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verbosity {
    Full,
    Brief,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    Frame,
    DoubleTap,
}

/// A moment that may be heard or felt, the least important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    /// A person's press has played.
    Lift,
    Drop,
    Capture,
    End,
}

/// A problem, shown until it is dismissed or solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(LinkError),
    ComputerFailed,
    /// Its files did not arrive.
    NoStudy,
    Storage(StorageFault),
    Damaged(Damage),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    /// Storage is denied or full.
    CannotSave,
    /// What is stored comes from a newer version.
    Newer,
}
