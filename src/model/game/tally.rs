//! The results of finished games, which outlive the games themselves.
//!
//! A tally holds only sums. What each game adds to them is its `Standing`, which travels with the game, so
//! that a game from elsewhere is counted only for what this device does not know of it.

use super::{CountRow, Counts, Opponent, Standing};
use crate::rules::RuleSet;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// These results come from saves before version 4, and cannot be told apart.
    pub(in crate::model) old: Counts,
    /// This is the sum of what each game's standing adds.
    pub(in crate::model) recent: Counts,
}

/// Wins and losses are the person's or, between friends, South's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TallyRow {
    pub rules: RuleSet,
    pub opponent: Opponent,
    pub wins: u32,
    /// So many of the wins against the computer had help: see `Round::helped`.
    pub helped_wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn rows(&self) -> impl Iterator<Item = TallyRow> {
        self.old.clone().plus(&self.recent).clamped().0.into_iter().map(|row| {
            let CountRow { rules, opponent, wins, helped_wins, losses, draws, .. } = row;
            let helped_wins = if opponent == Opponent::Friend { 0 } else { helped_wins.min(wins) };
            let [wins, helped_wins, losses, draws] =
                [wins, helped_wins, losses, draws].map(|it| it as u32);
            TallyRow { rules, opponent, wins, helped_wins, losses, draws }
        })
    }

    pub fn is_empty(&self) -> bool {
        self.old.0.is_empty() && self.recent.0.is_empty()
    }

    pub fn games(&self) -> u32 {
        self.rows().flat_map(|it| [it.wins, it.losses, it.draws]).fold(0, u32::saturating_add)
    }

    /// Follows a change in one game's standing.
    pub(in crate::model) fn recount(&mut self, before: Standing, after: Standing) {
        self.recent = self.recent.clone().plus(&after.counts().minus(&before.counts()));
    }

    /// Of old results, the larger number stands. The recent ones come with their games.
    pub(in crate::model) fn merge_old(&mut self, other: &Tally) {
        self.old = self.old.clone().at_least(&other.old);
    }
}
