//! What the game and the study ask of each other. They are two programs, so both travel as text.

use std::fmt;

use super::{KeptGame, Round, save};

/// What the study is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Analyse,
    Review,
    Share,
    ListGames,
    SetUp,
    Import,
    ListLessons,
    ListPuzzles,
    /// The first lesson that is not done, in the game on the board, or else their list.
    Learn,
    DailyPuzzle,
}

/// From the study. Only the game's page writes the save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Puts a new game on the board.
    Start(Round),
    /// Moves a kept game back to the board.
    Resume(Round),
    /// Gives its names to every copy of this game.
    Rename(Round),
    /// By its key.
    Forget(String),
    /// A lesson or a puzzle, by its id.
    NoteSolved(String),
}

impl Errand {
    const ALL: [Errand; 10] = [
        Errand::Analyse,
        Errand::Review,
        Errand::Share,
        Errand::ListGames,
        Errand::SetUp,
        Errand::Import,
        Errand::ListLessons,
        Errand::ListPuzzles,
        Errand::Learn,
        Errand::DailyPuzzle,
    ];

    pub fn code(self) -> u8 {
        self as u8
    }

    pub fn from_code(code: u8) -> Option<Errand> {
        Errand::ALL.into_iter().find(|errand| errand.code() == code)
    }
}

impl Order {
    pub fn parse(line: &str) -> Option<Order> {
        let (verb, object) = line.split_once(' ')?;
        let round = || Some(save::read_kept(object)?.round);
        Some(match verb {
            "start" => Order::Start(round()?),
            "resume" => Order::Resume(round()?),
            "rename" => Order::Rename(round()?),
            "forget" => Order::Forget(object.into()),
            "solved" => Order::NoteSolved(object.into()),
            _ => return None,
        })
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (verb, round) = match self {
            Order::Start(round) => ("start", round),
            Order::Resume(round) => ("resume", round),
            Order::Rename(round) => ("rename", round),
            Order::Forget(key) => return write!(f, "forget {key}"),
            Order::NoteSolved(id) => return write!(f, "solved {id}"),
        };
        write!(f, "{verb} {}", save::write_kept(&KeptGame::from(round.clone())))
    }
}
