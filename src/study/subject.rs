//! The game under study, and its passage to and from the kept games.

use super::Date;
use crate::play::{KeptGame, Round, Seating, Timestamp};
use crate::record::{self, Note, ParsedRecord, Record, Tags};
use crate::rules::{Outcome, Side, Variant};

/// In a record, the computer goes by a name that needs no translation.
const COMPUTER: &str = "Awalé et mancala";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysedGame {
    pub record: Record,
    pub notes: Vec<Note>,
    /// What it was opened from, unless that was a text or a position.
    pub(super) origin: Option<Round>,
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

impl AnalysedGame {
    /// One that was not played here.
    pub(super) fn new(ParsedRecord { record, notes }: ParsedRecord) -> AnalysedGame {
        AnalysedGame { record, notes, origin: None }
    }

    pub(super) fn played(round: &Round) -> AnalysedGame {
        let mut record = Record::of(round.game());
        if let Some(date) = Date::of(round.stamp) {
            record.tags.set("Date", &date.to_string());
        }
        AnalysedGame::named(ParsedRecord { record, notes: Vec::new() }, round)
    }

    /// `None` if its record cannot be read: its main line alone must not pass for it.
    pub(super) fn of(KeptGame { round, record }: &KeptGame) -> Option<AnalysedGame> {
        let Some(text) = record else { return Some(AnalysedGame::played(round)) };
        Some(AnalysedGame::named(record::read(text, None).next()?.ok()?, round))
    }

    fn named(ParsedRecord { mut record, notes }: ParsedRecord, round: &Round) -> AnalysedGame {
        for side in Side::BOTH {
            record.tags.set(Tags::name_of(side), round.name(side).unwrap_or_default());
        }
        AnalysedGame { record, notes, origin: Some(round.clone()) }
    }

    pub(super) fn seating(&self) -> Seating {
        self.origin.as_ref().map_or(Seating::Friends, Round::seating)
    }

    /// It keeps its key, unless its main line has grown.
    pub(super) fn to_kept(&self, now: Timestamp) -> KeptGame {
        let (record, game) = (&self.record, self.record.game_to(self.record.end()));
        let same = self.origin.clone().filter(|round| *round.game() == game);
        let mut round =
            same.unwrap_or_else(|| Round { stamp: now, ..Round::new(game, self.seating()) });
        round.names = Side::BOTH.map(|side| record.tags.player(side).unwrap_or_default().into());
        KeptGame { round, record: Some(record.to_string().into()) }
    }

    pub(super) fn to_ogn(&self) -> String {
        let mut record = self.record.clone();
        if let Seating::Computer { level, person } = self.seating()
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
            seating: self.seating(),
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
