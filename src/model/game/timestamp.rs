//! When a game began, and the `Date` tag of its record.

use chrono::{DateTime, NaiveDate};

/// A timestamp counts seconds since 1970 in local time, so that its day is the one the person saw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    date.to_string().replace('-', ".")
}

/// A date is only read with its whole year first, since the day and the month could be either way round.
pub fn parse_date_tag(tag: &str) -> Option<NaiveDate> {
    let mut numbers = tag.split(['.', '-', '/']).map(|it| it.trim().parse::<u16>().ok());
    let (year, month, day) = (numbers.next()??, numbers.next()??, numbers.next()??);
    let date = NaiveDate::from_ymd_opt(year.into(), month.into(), day.into())?;
    (year >= 1000 && numbers.next().is_none()).then_some(date)
}
