//! A game with its tags, comments and variations, and its conversion to and from a kept game.

use super::{KeptGame, Round, Seating, Timestamp, format_date_tag};
use crate::record::{self, Note, Record, Tags};
use crate::rules::{Game, Outcome, Side, Variant};

/// In a record, the computer goes by a name that needs no translation.
const COMPUTER: &str = "Awalé et mancala";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysedGame {
    pub record: Record,
    pub notes: Vec<Note>,
    /// The game was opened from this round, unless it came from a text or a position.
    pub(in crate::model) origin: Option<Round>,
}

/// What a list says of a game. South's name and score come first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub variant: Variant,
    pub seating: Seating,
    pub names: [Option<String>; 2],
    pub event: Option<String>,
    /// The date is the tag's own text, which may not be a whole date.
    pub date: Option<String>,
    pub plies: usize,
    pub scores: [u8; 2],
    pub outcome: Option<Outcome>,
    /// A record may state a result for a game that the rules have not ended.
    pub stated_result: Option<String>,
}

impl AnalysedGame {
    pub(in crate::model) fn from_record(record: Record, notes: Vec<Note>) -> AnalysedGame {
        AnalysedGame { record, notes, origin: None }
    }

    pub(in crate::model) fn from_moves(game: &Game) -> AnalysedGame {
        AnalysedGame::from_record(Record::of(game), Vec::new())
    }

    pub(in crate::model) fn from_round(round: &Round) -> AnalysedGame {
        let mut game = AnalysedGame::from_moves(round.game());
        if let Some(date) = round.begun.date() {
            game.record.tags.set("Date", &format_date_tag(date));
        }
        game.set_origin(round);
        game
    }

    /// Returns `None` if the game's record cannot be read: its main line alone must not pass for it.
    pub(in crate::model) fn from_kept(KeptGame { round, record }: &KeptGame) -> Option<Self> {
        let Some(text) = record else { return Some(AnalysedGame::from_round(round)) };
        let parsed = record::read(text, None).next()?.ok()?;
        let mut game = AnalysedGame::from_record(parsed.record, parsed.notes);
        game.set_origin(round);
        Some(game)
    }

    /// The round's names replace those of the record, since it is the round that gets renamed.
    pub(in crate::model) fn set_origin(&mut self, round: &Round) {
        for (side, name) in Side::BOTH.into_iter().zip(&round.names) {
            self.record.tags.set(Tags::name_of(side), name);
        }
        self.origin = Some(round.clone());
    }

    pub(in crate::model) fn key(&self) -> Option<String> {
        self.origin.as_ref().map(Round::key)
    }

    pub(in crate::model) fn seating(&self) -> Seating {
        self.origin.as_ref().map_or(Seating::Friends, Round::seating)
    }

    pub(in crate::model) fn main_line(&self) -> Game {
        self.record.game_to(self.record.end())
    }

    /// The game keeps its key, unless its main line has grown.
    pub(in crate::model) fn to_kept(&self, now: Timestamp) -> KeptGame {
        let (record, game) = (&self.record, self.main_line());
        let same = self.origin.clone().filter(|round| *round.game() == game);
        let mut round =
            same.unwrap_or_else(|| Round { begun: now, ..Round::new(game, self.seating()) });
        round.names = Side::BOTH.map(|side| record.tags.player(side).unwrap_or_default().into());
        KeptGame { round, record: Some(record.to_string().into()) }
    }

    pub(in crate::model) fn to_ogn(&self) -> String {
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
