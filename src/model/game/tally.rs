//! The results of finished games, which outlive the games themselves.
//!
//! A tally holds only sums. What each game adds to them is its `Standing`, which travels with the game, so
//! that a game from elsewhere is counted only for what this device does not know of it.

use super::{CountRow, Counts, Opponent, PairId, Standing};
use crate::engine::Level;
use crate::rules::{RuleSet, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// These results come from saves before version 4, and cannot be told apart.
    pub(in crate::model) old: Counts,
    /// This is the sum of what each game's standing adds.
    pub(in crate::model) recent: Counts,
    /// These are the names of each pair that has had a result.
    pub(in crate::model) pairs: Vec<[String; 2]>,
}

/// Wins and losses are the person's or, between friends, those of the first name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TallyRow {
    pub rules: RuleSet,
    pub opponent: Opponent,
    /// Either name may be empty. By link, only the second is given.
    pub names: [String; 2],
    pub wins: u32,
    /// So many of the wins against the computer had help: see `Round::helped`.
    pub helped_wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn rows(&self) -> impl Iterator<Item = TallyRow> {
        self.old.clone().plus(&self.recent).clamped().0.into_iter().map(|row| {
            let CountRow { rules, opponent, pair, wins, helped_wins, losses, draws, .. } = row;
            let names = pair.and_then(|it| self.names_of(it)).cloned().unwrap_or_default();
            let helped_wins = if opponent.is_computer() { helped_wins.min(wins) } else { 0 };
            let [wins, helped_wins, losses, draws] =
                [wins, helped_wins, losses, draws].map(|it| it as u32);
            TallyRow { rules, opponent, names, wins, helped_wins, losses, draws }
        })
    }

    /// Returns whether the person has won against that level without help, under any rules of the game.
    pub fn has_beaten(&self, rules: Rules, level: Level) -> bool {
        self.rows().any(|it| {
            (it.rules.rules(), it.opponent) == (rules, Opponent::Computer(level))
                && it.wins > it.helped_wins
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
        other.pairs.iter().for_each(|names| self.add_pair(names));
    }

    pub(in crate::model) fn add_pair(&mut self, names: &[String; 2]) {
        if self.names_of(PairId::of(names)).is_none() {
            self.pairs.push(names.clone());
        }
    }

    fn names_of(&self, pair: PairId) -> Option<&[String; 2]> {
        self.pairs.iter().find(|names| PairId::of(names) == pair)
    }
}
