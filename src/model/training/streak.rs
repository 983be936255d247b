//! The days in a row on which a daily puzzle was solved. Days are those of the device's own calendar.
//!
//! Each run of days is an entry, with its first day in the key and its length as the count. Runs from two
//! devices may overlap or follow on, and then make one streak.

use std::ops::Range;

use crate::model::game::Timestamp;
use crate::model::store::Journal;

const PREFIX: &str = "days/";

pub fn note_day(journal: &mut Journal, day: u32, now: Timestamp) {
    if !has_day(journal, day) {
        let first = runs(journal).find(|run| run.end == day).map_or(day, |run| run.start);
        journal.set(format!("{PREFIX}{first}"), day + 1 - first, now);
    }
}

pub fn has_day(journal: &Journal, day: u32) -> bool {
    runs(journal).any(|run| run.contains(&day))
}

/// A streak lives until a whole day has been missed. Someone who has flown west may have done tomorrow.
pub fn length(journal: &Journal, today: u32) -> u32 {
    let near = today.saturating_sub(1)..today + 2;
    let Some(last) = near.rev().find(|&day| has_day(journal, day)) else { return 0 };
    let mut first = last;
    while let Some(run) = runs(journal).find(|run| run.start < first && run.end >= first) {
        first = run.start;
    }
    last + 1 - first
}

fn runs(journal: &Journal) -> impl Iterator<Item = Range<u32>> {
    journal.under(PREFIX).filter_map(|(first, entry)| {
        let first: u32 = first.parse().ok()?;
        Some(first..first.checked_add(entry.count)?)
    })
}
