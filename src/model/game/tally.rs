//! The results of finished games, which outlive the games themselves.
//!
//! Adding a backup's totals would count twice whatever the device already has. So a tally also notes each
//! device's share of it, and two tallies merge share by share.

use super::{Counted, Counts, GameId, GameResult, Opponent, Round};
use crate::rules::Rules;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// What no share accounts for comes from a save before version 4.
    pub(in crate::model) total: Counts,
    pub(in crate::model) shares: Vec<Share>,
    /// This device adds to the share of this name, which it draws at its first result.
    pub(in crate::model) device: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub device: String,
    /// Of two copies of a share, the later has had more changes.
    pub changes: u32,
    /// This names the last change, so that two tabs which each add a like result are told apart.
    pub last_change: String,
    pub counts: Counts,
}

/// Wins and losses are the person's or, between friends, South's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TallyRow {
    pub rules: Rules,
    pub opponent: Opponent,
    pub wins: u32,
    /// So many of the wins against the computer had help: see `Round::helped`.
    pub helped_wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn rows(&self) -> impl Iterator<Item = TallyRow> {
        self.total.0.iter().map(|row| {
            let [wins, helped, losses, _, draws] = row.numbers.map(|it| it as u32);
            let helped_wins = if row.opponent == Opponent::Friend { 0 } else { helped.min(wins) };
            TallyRow { rules: row.rules, opponent: row.opponent, wins, helped_wins, losses, draws }
        })
    }

    pub fn is_empty(&self) -> bool {
        self.total.0.is_empty()
    }

    pub fn games(&self) -> u32 {
        self.rows().flat_map(|it| [it.wins, it.losses, it.draws]).fold(0, u32::saturating_add)
    }

    /// Counts a round that has ended, in place of its earlier ending. The `fresh` id names this device
    /// if it has no name yet.
    pub(in crate::model) fn count(&mut self, round: &mut Round, fresh: GameId) {
        let Some(result) = round.result() else { return };
        let counts = |result: GameResult| Counts::of(round.rules(), result);
        let others = match round.counted {
            Counted::Never => return,
            Counted::NotYet => self.total.clone(),
            Counted::As(earlier) => self.total.clone().minus(&counts(earlier)).clamped(),
        };
        let change = others.plus(&counts(result)).clamped().minus(&self.total);
        let device = self.device.get_or_insert_with(|| fresh.to_string()).clone();
        let share = self.share(&device);
        let changes = share.changes.saturating_add(1);
        let counts = share.counts.plus(&change);
        self.set_share(Share { device, changes, last_change: fresh.to_string(), counts });
        round.counted = Counted::As(result);
    }

    /// Takes in the results that only the other tally has. Those that belong to no share cannot be told
    /// apart, so the larger number of them stands.
    pub(in crate::model) fn merge(&mut self, other: &Tally) {
        let gained = self.unshared().at_least(&other.unshared()).minus(&self.unshared());
        self.total = self.total.clone().plus(&gained);
        for share in &other.shares {
            if share.changes > self.share(&share.device).changes {
                self.set_share(share.clone());
            }
        }
    }

    /// Takes in what another tab has added to `base`. The tabs of a device have one share between them.
    pub(in crate::model) fn merge_since(&mut self, base: &Tally, other: &Tally) {
        if other == base {
            return;
        }
        let own = other.device.as_deref().unwrap_or_default();
        let [ours, before, theirs] = [&*self, base, other].map(|tally| tally.share(own));
        if theirs != before && ours != before && theirs != ours {
            let changes = ours.changes.max(theirs.changes).saturating_add(1);
            let counts = ours.counts.plus(&theirs.counts).minus(&before.counts);
            self.set_share(Share { changes, counts, ..theirs });
        }
        self.merge(other);
        self.device = self.device.take().or_else(|| other.device.clone());
    }

    fn unshared(&self) -> Counts {
        self.shares.iter().fold(self.total.clone(), |rest, share| rest.minus(&share.counts))
    }

    fn share(&self, device: &str) -> Share {
        let known = self.shares.iter().find(|it| it.device == device).cloned();
        known.unwrap_or_else(|| Share { device: device.into(), ..Share::default() })
    }

    fn set_share(&mut self, share: Share) {
        let change = share.counts.clone().minus(&self.share(&share.device).counts);
        self.total = self.total.clone().plus(&change).clamped();
        self.shares.retain(|it| it.device != share.device);
        self.shares.push(share);
    }
}
