//! The study's words. They are apart from the game's, which a first visit downloads.

use std::cmp::Ordering;

use super::{Phrasebook, SchoolBook, english, french, phrasebook, turkish};
use crate::engine::{Assessment, Proof};
use crate::play::{Language, Opponent, Player, Round, Seating};
use crate::record::Mark;
use crate::rules::{Game, Pit, Rules, Side};
use crate::school::Task;
use crate::study::{Date, Field, Flaw, Message, Months, Phase, Screen, Summary};

pub fn study_book(language: Language) -> &'static dyn StudyBook {
    match language {
        Language::French => &french::French,
        Language::English => &english::English,
        Language::Turkish => &turkish::Turkish,
    }
}

/// A fixed piece of the study's interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    /// All that is seen of `BackToGame`.
    Game,
    BackToGame,
    Screens,

    Steps,
    First,
    Back,
    Forward,
    Last,
    Return,
    Flip,
    OtherMoves,
    /// Of the moves that a record has at one position, the one that is not a variation.
    MainLine,
    Values,
    ShowValues,
    ValuesPurpose,
    Move,
    Value,
    Line,
    BestMove,
    ReadBest,
    Moves,
    NoMoves,
    /// Said of a move that has a comment or a variation.
    Annotated,
    Actions,
    Export,
    Keep,
    NotKept,
    ShareGame,
    SharePosition,
    Link,
    Tags,
    Keys,

    Review,
    StartReview,
    CancelReview,
    ReviewAgain,
    BackToReview,
    Graph,
    GraphInWords,
    See,
    Retry,
    Solution,
    NextMistake,
    Mistake,
    Blunder,

    AllRules,
    Search,
    NoGames,
    UnreadableGame,
    OnBoard,
    MoreActions,
    ListMore,
    ExportListed,
    Delete,
    ConfirmDelete,
    DeleteQuestion,

    SetUpPurpose,
    Turn,
    QuietPlies,
    Notation,
    NotationPurpose,
    Opening,
    Empty,
    Impossible,
    AnalyseDraft,

    ImportPurpose,
    ChooseFile,
    Paste,
    ImportPasted,
    AssumedRules,
    AnyRules,
}

/// Where a method takes the rules, they choose between seeds and stones.
pub trait StudyBook: SchoolBook {
    fn language(&self) -> Language;
    fn caption(&self, caption: Caption) -> &'static str;
    fn screen_name(&self, screen: Screen) -> &'static str;
    fn message(&self, rules: Rules, message: &Message) -> String;
    fn flaw(&self, flaw: &Flaw) -> String;
    fn field_name(&self, rules: Rules, field: Field) -> String;
    fn total(&self, rules: Rules, total: u32) -> String;
    fn name_of(&self, side: Side) -> String;
    fn play_against(&self, opponent: Opponent) -> String;
    fn months(&self) -> &'static Months;
    fn date(&self, date: Date) -> String;
    /// Who played it; then what, when and how it ended.
    fn summary(&self, summary: &Summary) -> (String, String);
    /// Whose values they are, and how deep.
    fn depth(&self, mover: Side, depth: Option<u8>, is_done: bool) -> String;
    /// Without a sign.
    fn tenths(&self, tenths: u16) -> String;
    fn mark(&self, mark: Mark) -> &'static str;
    /// How sure its value is.
    fn certainty(&self, assessment: &Assessment) -> &'static str;
    /// A pit of the side to move.
    fn pit(&self, pit: Pit) -> String;
    /// A ply in the list of moves, as it is spoken.
    fn ply(&self, ply: usize, pit: Pit, gain: u8) -> String;
    fn progress(&self, done: usize, all: usize) -> String;
    fn phase(&self, rules: Rules, phase: &Phase) -> String;

    fn game(&self) -> &'static dyn Phrasebook {
        phrasebook(self.language())
    }

    /// For a listener, who gets the board with it. The title too: Orca does not read the heading if
    /// the button that led there has just gone.
    fn introduction(&self, task: Task) -> String {
        let round = Round::new(Game::new(task.start()), Seating::Exercise);
        let statement = self.statement(task).into_iter().map(|(words, _)| words + " ");
        let (title, board) = (self.task_title(task), self.game().board_summary(&round));
        format!("{title}. {}{board}", statement.collect::<String>())
    }

    fn side_name(&self, side: Side) -> &'static str {
        self.game().player_name(Player::Friend(side))
    }

    /// Such as `+1.5`. A proven margin is a whole number.
    fn value(&self, assessment: &Assessment) -> String {
        let sign = match assessment.tenths.cmp(&0) {
            Ordering::Greater => "+",
            Ordering::Less => "−",
            Ordering::Equal => "",
        };
        let size = assessment.tenths.unsigned_abs();
        match assessment.proof {
            Proof::Margin => format!("{sign}{}", size / 10),
            _ => format!("≈\u{a0}{sign}{}", self.tenths(size)),
        }
    }

    /// A move in two characters, for the eye: its side's initial and its pit's number.
    fn short_move(&self, pit: Pit) -> String {
        let initial = self.side_name(pit.side()).chars().take(1);
        initial.chain(pit.number().to_string().chars()).collect()
    }

    fn spoken_line(&self, line: &[Pit]) -> String {
        let spoken = |pit: &Pit| format!("{} {}", self.side_name(pit.side()), pit.number());
        line.iter().map(spoken).collect::<Vec<_>>().join(", ")
    }

    /// In words, unless its tag is not a whole date.
    fn tagged_date(&self, tag: &str) -> String {
        Date::parse(tag).map_or_else(|| tag.into(), |date| self.date(date))
    }
}

/// Tenths of a seed, as the nearest number of whole ones, and at least one.
pub(super) fn whole_seeds(tenths: i16) -> u32 {
    ((u32::from(tenths.unsigned_abs()) + 5) / 10).max(1)
}
