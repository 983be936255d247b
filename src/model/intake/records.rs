//! Keeping the games that the worker has read from a text of records.

use std::vec::IntoIter;

use super::duplicates::Duplicates;
use super::{Ending, Totals};
use crate::model::context::Context;
use crate::model::game::{AnalysedGame, GameId, Round, Seating, Timestamp};
use crate::model::handoff::Handoff;
use crate::model::store::Merged;
use crate::model::{GameSource, Message};
use crate::protocol::ImportedGame;
use crate::record::Note;
use crate::rules::{Game, fingerprint};

/// Opening a game whose record is longer than this would hold up the page, so it is only listed.
const OPENING_BYTES: usize = 100_000;

pub struct Records {
    games: IntoIter<ImportedGame>,
    notes: Vec<Note>,
    duplicates: Option<Duplicates>,
    /// Games are dated a second apart, so that the list has them in the file's order.
    next_date: Timestamp,
    last: Option<Round>,
}

impl Records {
    pub fn new(games: Vec<ImportedGame>, notes: Vec<Note>, now: Timestamp) -> Records {
        Records { games: games.into_iter(), notes, duplicates: None, next_date: now, last: None }
    }

    pub fn remaining(&self) -> usize {
        self.games.len()
    }

    pub fn take_one(&mut self, cx: &mut Context) -> Option<Merged> {
        let ImportedGame { rules, start, moves, names, ogn } = self.games.next()?;
        let id = GameId { begun: self.next_date, serial: fingerprint(&[&ogn]) };
        let round =
            Round::new(Game::from_notation(rules, Some(&start), &moves).ok()?, Seating::Friends);
        let round = self.last.insert(Round { id, names, record: Some(ogn.into()), ..round });
        let duplicates =
            self.duplicates.get_or_insert_with(|| Duplicates::among(cx.data().games()));
        if let Some(known) = duplicates.find(round) {
            round.id = known;
            return Some(Merged::Known(known));
        }
        duplicates.add(id);
        cx.edit_data().take_in(round.clone());
        self.next_date.0 = self.next_date.0.saturating_sub(1);
        Some(Merged::Added(id))
    }

    /// A single game opens, even if it has found no room. Several are listed.
    pub fn finish(self, totals: &Totals, ending: Ending, cx: &Context) -> Handoff {
        let outcome = match ending {
            Ending::Done => Message::Imported { added: totals.added.len(), known: totals.known },
            Ending::NoRoom => Message::NoRoomToImport { games: totals.games },
        };
        let is_short = |it: &Round| it.record.as_deref().map_or(0, str::len) <= OPENING_BYTES;
        let only =
            self.last.filter(|it| totals.games == 1 && (is_short(it) || ending == Ending::NoRoom));
        let kept = only.as_ref().and_then(|round| cx.data().find(round.id()));
        match kept.as_ref().or(only.as_ref()).and_then(AnalysedGame::from_round) {
            Some(AnalysedGame { record, .. }) => {
                let game = Box::new(AnalysedGame {
                    record,
                    notes: self.notes,
                    origin: kept,
                    person: None,
                });
                let moves = || GameSource::Moves(game.main_line());
                let source = game.id().map_or_else(moves, GameSource::Kept);
                Handoff::AnalyseImported { game, source, outcome }
            }
            None if ending == Ending::NoRoom => Handoff::Report(outcome),
            None => {
                let notes = self.notes.into_iter().map(Message::Note);
                Handoff::ListImported([outcome].into_iter().chain(notes).collect())
            }
        }
    }
}
