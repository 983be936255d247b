//! What a finished game counts for.

use super::{Opponent, Seating};
use crate::rules::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub opponent: Opponent,
    pub kind: ResultKind,
}

/// A result is the person's or, between friends, South's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultKind {
    Win,
    /// Only a win against the computer can be helped.
    HelpedWin,
    Loss,
    Draw,
}

/// How a game stands in the tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    NotYet,
    /// This is its latest ending, which the next will replace.
    As(GameResult),
    /// The game was already over when it came here.
    Never,
}

impl GameResult {
    pub fn new(outcome: Outcome, seating: Seating, had_help: bool) -> GameResult {
        let opponent = seating.opponent();
        let kind = match outcome {
            Outcome::Draw => ResultKind::Draw,
            Outcome::Win(side) if side != seating.near_side() => ResultKind::Loss,
            Outcome::Win(_) if had_help && opponent != Opponent::Friend => ResultKind::HelpedWin,
            Outcome::Win(_) => ResultKind::Win,
        };
        GameResult { opponent, kind }
    }
}

impl ResultKind {
    pub fn code(self) -> &'static str {
        match self {
            ResultKind::Win => "win",
            ResultKind::HelpedWin => "helped_win",
            ResultKind::Loss => "loss",
            ResultKind::Draw => "draw",
        }
    }

    pub fn from_code(code: &str) -> Option<ResultKind> {
        use ResultKind::{Draw, HelpedWin, Loss, Win};
        [Win, HelpedWin, Loss, Draw].into_iter().find(|it| it.code() == code)
    }
}
