//! How one game stands in the tally. Standings merge to the same in any order, however often.

use super::{Counts, GameResult, Timestamp};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// A game that is counted, but has no result, was already over when it came here.
    pub is_counted: bool,
    /// The tally's old results include this one.
    old: Option<GameResult>,
    /// This is the game's latest ending on any device that has been heard from.
    last: Option<GameResult>,
}

impl Standing {
    pub fn without_result(is_counted: bool) -> Standing {
        Standing { is_counted, old: None, last: None }
    }

    pub fn of(result: GameResult) -> Standing {
        let is_old = result.ended == Timestamp::UNKNOWN;
        let (old, last) = (is_old.then_some(result), (!is_old).then_some(result));
        Standing { is_counted: true, old, last }
    }

    pub fn parse(text: &str) -> Option<Standing> {
        let add = |all: Standing, it| Some(all.merged(Standing::of(GameResult::parse(it)?)));
        text.split(' ').try_fold(Standing::default(), add)
    }

    /// Returns the text that `parse` reads, if there is any result.
    pub fn code(self) -> Option<String> {
        match (self.old, self.last) {
            (Some(old), Some(last)) => Some(format!("{old} {last}")),
            (old, last) => old.or(last).map(|it| it.to_string()),
        }
    }

    pub fn last(self) -> Option<GameResult> {
        self.last
    }

    /// Returns the result that counts, even if it is from before results had dates.
    pub fn result(self) -> Option<GameResult> {
        self.last.or(self.old)
    }

    /// A new ending comes after the last, even on a device whose clock is behind.
    pub fn ended_by(self, mut result: GameResult) -> Standing {
        if self == Standing::without_result(true) {
            return self;
        }
        let earliest = self.last.map_or(0, |it| it.ended.0).saturating_add(1);
        result.ended.0 = result.ended.0.max(earliest);
        Standing { is_counted: true, last: Some(result), ..self }
    }

    pub fn merged(self, other: Standing) -> Standing {
        let later = |ours: Option<GameResult>, theirs: Option<GameResult>| {
            theirs.filter(|it| ours.is_none_or(|ours| it.is_after(ours))).or(ours)
        };
        Standing {
            is_counted: self.is_counted || other.is_counted,
            old: later(self.old, other.old),
            last: later(self.last, other.last),
        }
    }

    /// Returns what the game adds to the tally's old results.
    pub fn counts(self) -> Counts {
        let replaced = self.old.map(Counts::of).unwrap_or_default();
        self.last.map(|it| Counts::of(it).minus(&replaced)).unwrap_or_default()
    }
}
