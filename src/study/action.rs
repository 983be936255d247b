//! What goes into the study, and what comes out.

use super::{DraftError, Field, Mistake, Search, Verdict};
use crate::engine::Assessment;
use crate::play::{self, Errand, LinkError, Opponent, Order, Profile};
use crate::protocol::{Question, Reply};
use crate::record::{Mark, NodeId, Note, RecordError};
use crate::rules::{Pit, Rules, Side};
use crate::school::{Feedback, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Analysis,
    Games,
    SetUp,
    Import,
    Lessons,
    Puzzles,
    Lesson,
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
    /// From a variation to where it left the game.
    Return,
    To(NodeId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Errand),
    Show(Screen),
    Close,
    /// What the game's page holds now. It comes before `Open`, after each order, and when another
    /// tab has saved.
    SetProfile(Box<Profile>),
    /// Another tab may have changed the kept games.
    Relist,

    Board(play::Action),
    Step(Step),
    Try(Pit),
    Flip,
    ShowValues(bool),
    ThinkAgain,
    /// `None` if the computer has failed.
    Hear(Option<Reply>),
    PlayOn,
    ShareGame,
    SharePosition,
    /// The share sheet was not there. The link is on the clipboard, unless that was refused too.
    Unshared {
        link: String,
        is_copied: bool,
    },
    Export,
    Keep,

    StartReview,
    CancelReview,
    /// Mistakes are known by their ply, from 0.
    SeeMistake(usize),
    Retry(usize),
    ShowSolution,

    FilterRules(Option<Rules>),
    Search(Search),
    ListMore,
    /// Kept games are known by their keys. This shows or hides what else can be done with one.
    Unfold(String),
    Analyse(String),
    Resume(String),
    Rename(String, Side, String),
    ExportKept(String),
    ExportListed,
    AskToDelete(bool),
    Delete(String),

    DraftRules(Rules),
    DraftField(Field, String),
    DraftText(String),
    DraftOpening,
    DraftEmpty,
    /// To play against that opponent, or else to analyse.
    UseDraft(Option<Opponent>),

    /// Those of records that do not name theirs.
    AssumeRules(Option<Rules>),
    /// A text is coming that will take a while to read.
    AwaitImport,
    ImportText(String),
    /// `None` if the browser could not read it.
    ImportFile(Option<Vec<u8>>),

    /// Whose lessons and puzzles are listed.
    ChooseCourse(Rules),
    /// From its start, even if it is the one in hand.
    Begin(Task),
    Reveal,
    /// The time that [`Effect::Pause`] asked for has passed.
    Wake,
    AnalyseTask,
    /// A game against the easiest level, for whoever has just learnt the rules.
    PlayFirstGame,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Only what is heard or felt, and its timers.
    Board(play::Effect),
    Ask(Question),
    StopThinking,
    /// It replaces any earlier one.
    Pause {
        millis: u32,
    },
    Announce(Message),
    Order(Order),
    /// Gives the screen back to the game, and then gives it this order.
    Leave(Order),
    /// A link's fragment.
    Share(String),
    /// An OGN text.
    Download(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// The ply reached, how many its line has, and whether that is a variation.
    At {
        ply: usize,
        plies: usize,
        is_variation: bool,
    },
    /// A record's own words.
    Comment(String),
    /// A record's `!?`, or the like.
    Mark(Mark),
    /// So many of the record's variations begin here.
    Variations(usize),
    NoFurther,
    Best(Assessment),
    NoValueYet,
    ComputerFailed,
    NothingToPlay,

    Reviewing,
    ReviewCancelled,
    NothingToReview,
    Reviewed {
        mistakes: usize,
    },
    Mistake(Mistake),
    /// Apart from the mistake, whose list would give away what is to be tried again.
    Better(Pit),
    FindBetter(Mistake),
    Verdict(Verdict),

    Link {
        link: String,
        is_copied: bool,
    },
    Exported,
    Kept,
    NoRoom,
    Listed(usize),
    Deleted,
    Gone,

    Impossible(Vec<DraftError>),

    Importing,
    Unreadable,
    BadRecord(RecordError),
    BadLink(LinkError),
    /// So many games were added, and so many were there already.
    Imported {
        added: usize,
        known: usize,
    },
    /// One game opens all the same. Of several, none is kept.
    NoRoomToImport {
        games: usize,
    },
    Note(Note),

    /// What it teaches, and asks for.
    Task(Task),
    Feedback(Task, Feedback),
    TakenBack,
    /// The board is back at the start, and the solution follows.
    Revealing,
}

impl Message {
    pub fn is_warning(&self) -> bool {
        use Message::{BadLink, BadRecord, Impossible, NoRoom, NoRoomToImport, Unreadable};
        matches!(
            self,
            NoRoom | Impossible(_) | Unreadable | BadRecord(_) | BadLink(_) | NoRoomToImport { .. }
        )
    }
}
