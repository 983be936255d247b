//! Numbers of results by rules and opponent, and their arithmetic.

use super::{GameResult, Opponent, ResultKind};
use crate::rules::Rules;

/// The rows are in the order in which each was first played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts(pub Vec<CountRow>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountRow {
    pub rules: Rules,
    pub opponent: Opponent,
    /// These are the wins, the helped wins among them, the losses, the helped losses and the draws. Only
    /// saves before version 4 add helped losses. In a difference, a number may be negative.
    pub numbers: [i64; 5],
}

impl Counts {
    pub fn of(rules: Rules, GameResult { opponent, kind }: GameResult) -> Counts {
        let numbers = match kind {
            ResultKind::Win => [1, 0, 0, 0, 0],
            ResultKind::HelpedWin => [1, 1, 0, 0, 0],
            ResultKind::Loss => [0, 0, 1, 0, 0],
            ResultKind::Draw => [0, 0, 0, 0, 1],
        };
        Counts(vec![CountRow { rules, opponent, numbers }])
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
                self.0.push(CountRow { numbers: [0; 5], ..*row });
            }
        }
        for row in &mut self.0 {
            let theirs = other.find(row).map_or([0; 5], |it| it.numbers);
            row.numbers = std::array::from_fn(|index| operation(row.numbers[index], theirs[index]));
        }
        self.0.retain(|row| row.numbers != [0; 5]);
        self
    }

    /// Returns the row that has the same rules and opponent.
    pub fn find(&self, like: &CountRow) -> Option<&CountRow> {
        self.0.iter().find(|row| (row.rules, row.opponent) == (like.rules, like.opponent))
    }
}
