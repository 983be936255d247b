//! What a finished game counts for.

use std::fmt;

use super::{Opponent, PairId, Timestamp};
use crate::rules::{Outcome, RuleSet, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// The time is unknown for a result from before version 4, and for no other.
    pub ended: Timestamp,
    pub rules: RuleSet,
    pub opponent: Opponent,
    pub kind: ResultKind,
    pub pair: Option<PairId>,
}

/// A result is the person's. Between friends it is that of the pair's first name, or else South's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultKind {
    Win,
    /// Only a win against the computer can be helped.
    HelpedWin,
    Loss,
    Draw,
}

impl ResultKind {
    pub fn new(outcome: Outcome, side: Side, had_help: bool) -> ResultKind {
        match outcome {
            Outcome::Draw => ResultKind::Draw,
            Outcome::Win(winner) if winner != side => ResultKind::Loss,
            Outcome::Win(_) if had_help => ResultKind::HelpedWin,
            Outcome::Win(_) => ResultKind::Win,
        }
    }

    fn code(self) -> &'static str {
        match self {
            ResultKind::Win => "win",
            ResultKind::HelpedWin => "helped_win",
            ResultKind::Loss => "loss",
            ResultKind::Draw => "draw",
        }
    }
}

impl GameResult {
    pub fn parse(text: &str) -> Option<GameResult> {
        use ResultKind::{Draw, HelpedWin, Loss, Win};
        let [rules, opponent, kind, ended, ref pair @ ..] = Vec::from_iter(text.split('/'))[..]
        else {
            return None;
        };
        Some(GameResult {
            ended: Timestamp(ended.parse().ok()?),
            rules: RuleSet::from_code(rules)?,
            opponent: Opponent::from_code(opponent)?,
            kind: [Win, HelpedWin, Loss, Draw].into_iter().find(|it| it.code() == kind)?,
            pair: match pair {
                [] => None,
                [code] => Some(PairId::parse(code)?),
                _ => return None,
            },
        })
    }

    /// Two endings in one second are put in an order that every device agrees on.
    pub fn is_after(self, other: GameResult) -> bool {
        (self.ended, self.to_string()) > (other.ended, other.to_string())
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let GameResult { ended, rules, opponent, kind, pair } = self;
        write!(f, "{}/{}/{}/{}", rules.code(), opponent.code(), kind.code(), ended.0)?;
        pair.map_or(Ok(()), |pair| write!(f, "/{}", pair.code()))
    }
}
