use std::fmt;

use crate::play::Timestamp;

/// It displays as in a record's tag: `2026.12.27`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u32,
    /// From 1.
    pub month: u32,
    pub day: u32,
}

impl Date {
    pub fn of(stamp: Timestamp) -> Option<Date> {
        let mut date = Date { year: 1970, month: 1, day: stamp.days() + 1 };
        while date.day > date.days_in_month() {
            date.day -= date.days_in_month();
            date.year += date.month / 12;
            date.month = date.month % 12 + 1;
        }
        (stamp != Timestamp::default()).then_some(date)
    }

    /// Only with the year first, since the day and the month could be either way round.
    pub fn parse(text: &str) -> Option<Date> {
        let mut numbers = text.split(['.', '-', '/']).map(|it| it.parse().ok());
        let date = Date { year: numbers.next()??, month: numbers.next()??, day: numbers.next()?? };
        let is_real =
            (1..=12).contains(&date.month) && (1..=date.days_in_month()).contains(&date.day);
        (is_real && date.year >= 1000 && numbers.next().is_none()).then_some(date)
    }

    fn days_in_month(self) -> u32 {
        let is_leap = self.year.is_multiple_of(if self.year.is_multiple_of(100) { 400 } else { 4 });
        match self.month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{:02}.{:02}", self.year, self.month, self.day)
    }
}
