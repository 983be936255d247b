//! Numbers of results by rules, opponent and pair, and their arithmetic.

use super::{GameResult, Opponent, PairId, ResultKind};
use crate::rules::RuleSet;

/// The rows are in the order in which each was first played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts(pub Vec<CountRow>);

/// In a difference, a number may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountRow {
    pub rules: RuleSet,
    pub opponent: Opponent,
    pub pair: Option<PairId>,
    pub wins: i64,
    /// These are among the wins.
    pub helped_wins: i64,
    pub losses: i64,
    /// Only saves before version 4 have any.
    pub helped_losses: i64,
    pub draws: i64,
}

impl CountRow {
    pub fn is_zero(&self) -> bool {
        *self == self.zeroed()
    }

    fn zeroed(self) -> CountRow {
        CountRow { wins: 0, helped_wins: 0, losses: 0, helped_losses: 0, draws: 0, ..self }
    }
}

impl Counts {
    pub fn of(GameResult { rules, opponent, kind, pair, .. }: GameResult) -> Counts {
        let is = |it| i64::from(kind == it);
        Counts(vec![CountRow {
            rules,
            opponent,
            pair,
            wins: is(ResultKind::Win) + is(ResultKind::HelpedWin),
            helped_wins: is(ResultKind::HelpedWin),
            losses: is(ResultKind::Loss),
            helped_losses: 0,
            draws: is(ResultKind::Draw),
        }])
    }

    pub fn plus(self, other: &Counts) -> Counts {
        self.combine(other, i64::saturating_add)
    }

    pub fn minus(self, other: &Counts) -> Counts {
        self.combine(other, i64::saturating_sub)
    }

    pub fn at_least(self, other: &Counts) -> Counts {
        self.combine(other, i64::max)
    }

    /// Replaces each number by what a total can be.
    pub fn clamped(self) -> Counts {
        self.combine(&Counts::default(), |number, _| number.clamp(0, u32::MAX.into()))
    }

    /// A missing row counts as zeros, and a row of zeros is left out.
    fn combine(mut self, other: &Counts, operation: fn(i64, i64) -> i64) -> Counts {
        for row in &other.0 {
            if self.find(row).is_none() {
                self.0.push(row.zeroed());
            }
        }
        for row in &mut self.0 {
            let theirs = other.find(row).copied().unwrap_or(row.zeroed());
            row.wins = operation(row.wins, theirs.wins);
            row.helped_wins = operation(row.helped_wins, theirs.helped_wins);
            row.losses = operation(row.losses, theirs.losses);
            row.helped_losses = operation(row.helped_losses, theirs.helped_losses);
            row.draws = operation(row.draws, theirs.draws);
        }
        self.0.retain(|row| !row.is_zero());
        self
    }

    /// Returns the row that has the same rules, opponent and pair.
    pub fn find(&self, like: &CountRow) -> Option<&CountRow> {
        let key = |it: &CountRow| (it.rules, it.opponent, it.pair);
        self.0.iter().find(|row| key(row) == key(like))
    }
}
