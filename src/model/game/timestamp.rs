//! When a game began, and the `Date` tag of its record.

use chrono::{DateTime, Datelike, NaiveDate};

const TAG_FORMAT: &str = "%Y.%m.%d";

/// A timestamp counts seconds since 1970 in local time, so that its day is the one the person saw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timestamp(pub u32);

impl Timestamp {
    pub const UNKNOWN: Timestamp = Timestamp(0);

    pub fn days_since_1970(self) -> u32 {
        self.0 / 86_400
    }

    pub fn date(self) -> Option<NaiveDate> {
        let time = DateTime::from_timestamp(self.0.into(), 0)?;
        (self != Timestamp::UNKNOWN).then(|| time.date_naive())
    }
}

pub fn format_date_tag(date: NaiveDate) -> String {
    date.format(TAG_FORMAT).to_string()
}

/// A date is only read with its whole year first, since the day and the month could be either way round.
pub fn parse_date_tag(tag: &str) -> Option<NaiveDate> {
    let date = NaiveDate::parse_from_str(&tag.replace(['-', '/'], "."), TAG_FORMAT).ok()?;
    (date.year() >= 1000).then_some(date)
}
