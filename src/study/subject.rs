//! The game under study, and its passage to and from the kept games.

use super::Date;
use crate::play::{Kept, Round, Seating, Stamp};
use crate::record::{self, Note, Reading, Record, Tags};
use crate::rules::{Outcome, Side, Variant};

/// In a record, the computer goes by a name that needs no translation.
const COMPUTER: &str = "Awalé et mancala";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    pub record: Record,
    pub notes: Vec<Note>,
    /// Who played it, if it was played here.
    pub(super) seating: Seating,
    pub(super) stamp: Stamp,
}

/// What a list says of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub variant: Variant,
    pub seating: Seating,
    /// South's and North's.
    pub names: [Option<String>; 2],
    pub event: Option<String>,
    /// As its tag has it.
    pub date: Option<String>,
    pub plies: usize,
    pub scores: [u8; 2],
    pub outcome: Option<Outcome>,
    /// What the record gives, for a game that the rules have not ended.
    pub stated_result: Option<String>,
}

impl Subject {
    /// One that was not played here.
    pub(super) fn new(Reading { record, notes }: Reading) -> Subject {
        Subject { record, notes, seating: Seating::Friends, stamp: Stamp::default() }
    }

    pub(super) fn of(Kept { round, record }: &Kept) -> Subject {
        let read = record.as_ref().and_then(|text| record::read(text, None).next()?.ok());
        let Reading { mut record, notes } = read.unwrap_or_else(|| {
            let mut record = Record::of(round.game());
            if let Some(date) = Date::of(round.stamp) {
                record.tags.set("Date", &date.to_string());
            }
            Reading { record, notes: Vec::new() }
        });
        for side in Side::BOTH {
            record.tags.set(Tags::name_of(side), round.name(side).unwrap_or_default());
        }
        Subject { record, notes, seating: round.seating(), stamp: round.stamp }
    }

    /// It keeps its place in the list, if it has one.
    pub(super) fn to_kept(&self, now: Stamp) -> Kept {
        let record = &self.record;
        let mut round = Round::new(record.game_to(record.end()), self.seating);
        round.stamp = if self.stamp == Stamp::default() { now } else { self.stamp };
        round.names = Side::BOTH.map(|side| record.tags.player(side).unwrap_or_default().into());
        Kept { round, record: Some(record.to_string().into()) }
    }

    pub(super) fn to_ogn(&self) -> String {
        let mut record = self.record.clone();
        if let Seating::Computer { level, person } = self.seating
            && record.tags.player(person.other()).is_none()
        {
            let name = format!("{COMPUTER} ({})", level.number());
            record.tags.set(Tags::name_of(person.other()), &name);
        }
        record.to_string()
    }

    pub fn summary(&self) -> Summary {
        let (record, end) = (&self.record, self.record.end());
        let (position, tag) =
            (record.position(end), |name| record.tags.get(name).map(String::from));
        Summary {
            variant: record.start().variant(),
            seating: self.seating,
            names: Side::BOTH.map(Tags::name_of).map(tag),
            event: tag("Event"),
            date: tag("Date"),
            plies: record.ply(end),
            scores: Side::BOTH.map(|side| position.board().score(side)),
            outcome: position.outcome(),
            stated_result: tag("Result").filter(|_| position.ending().is_none()),
        }
    }
}
