//! A game with its tags, comments and variations, and its conversion to and from a round.

use super::export_tags::complete_for_export;
use super::summary::update_tags;
use super::{GameId, Opponent, Round, Seating, Summary, format_date_tag};
use crate::record::{self, Note, Record};
use crate::rules::{Game, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysedGame {
    pub record: Record,
    pub notes: Vec<Note>,
    /// The game is kept on the device as this round, if it is kept at all.
    pub(in crate::model) origin: Option<Round>,
    /// The person has this side, though no round says so, as in a puzzle.
    pub(in crate::model) person: Option<Side>,
}

impl AnalysedGame {
    pub(in crate::model) fn from_moves(game: &Game) -> AnalysedGame {
        AnalysedGame { record: Record::of(game), notes: Vec::new(), origin: None, person: None }
    }

    /// Returns `None` if the round's record cannot be read: its main line alone must not pass for it.
    pub(in crate::model) fn from_round(round: &Round) -> Option<AnalysedGame> {
        let mut game = match &round.record {
            Some(text) => {
                let parsed = record::read_own(text)?;
                AnalysedGame {
                    record: parsed.record,
                    notes: parsed.notes,
                    origin: None,
                    person: None,
                }
            }
            None => AnalysedGame::from_moves(round.game()),
        };
        if game.record.start() != round.game().start() {
            return None;
        } else if !round.has_line(&game.main_line()) {
            game.record.set_main_line(round.game());
            game.notes.clear();
        }
        game.set_origin(round);
        Some(game)
    }

    pub(in crate::model) fn set_origin(&mut self, round: &Round) {
        update_tags(&mut self.record.tags, round);
        self.origin = Some(round.clone());
    }

    pub(in crate::model) fn id(&self) -> Option<GameId> {
        self.origin.as_ref().map(Round::id)
    }

    pub(in crate::model) fn seating(&self) -> Seating {
        self.origin.as_ref().map_or(Seating::Friends, Round::seating)
    }

    /// Returns the seating that names the sides in the analysis.
    pub fn players(&self) -> Seating {
        match self.seating() {
            seating @ Seating::Link { person } => seating.analysed_from(person),
            seating => Seating::studying(seating.person().or(self.person)),
        }
    }

    pub(in crate::model) fn main_line(&self) -> Game {
        self.record.game_to(self.record.end())
    }

    /// Makes a new round of a game that is not kept yet. A person who has a side keeps it, against the
    /// `computer`, and has had the analysis's help.
    pub(in crate::model) fn to_round(&self, id: GameId, computer: Opponent) -> Round {
        let own = Some(self.seating())
            .filter(|it| it.opponent() != Opponent::Link)
            .unwrap_or(Seating::Friends);
        let seating = self.person.map_or(own, |person| Seating::new(computer, person));
        let mut record = self.record.clone();
        if let (Some(date), None) = (id.begun.date(), record.tags.get("Date")) {
            record.tags.set("Date", &format_date_tag(date));
        }
        Round {
            id,
            names: Side::BOTH.map(|side| record.tags.player(side).unwrap_or_default().into()),
            record: Some(record.to_stored().into()),
            helped: self.person.is_some(),
            ..Round::new(self.main_line(), seating)
        }
    }

    pub(in crate::model) fn to_ogn(&self) -> String {
        self.exported().to_string()
    }

    /// Returns the record as it goes out, with all that its round knows besides.
    pub(in crate::model) fn exported(&self) -> Record {
        let mut record = self.record.clone();
        self.origin.iter().for_each(|round| complete_for_export(&mut record, round));
        record
    }

    pub fn summary(&self) -> Summary {
        let seating = if self.person.is_some() { self.players() } else { self.seating() };
        let stopped = self.origin.as_ref().map(Round::game).filter(|it| it.stop().is_some());
        Summary::new(stopped.unwrap_or(&self.main_line()), seating, &self.record.tags)
    }
}
