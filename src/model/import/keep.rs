//! Keeping the games that an import has read. They are all kept, or none is.

use super::deduplicator::ImportDeduplicator;
use crate::model::context::Context;
use crate::model::game::AnalysedGame;
use crate::model::handoff::Handoff;
use crate::model::{GameSource, Message};
use crate::protocol::ImportedGame;
use crate::record::{self, Note};

pub fn keep(imported: Vec<ImportedGame>, notes: Vec<Note>, cx: &mut Context) -> Option<Handoff> {
    let mut deduplicator = ImportDeduplicator::new(cx.archive().all_games(cx.profile()), cx.now());
    let (games, mut added, mut last) = (imported.len(), 0, None);
    let new_games = imported.into_iter().filter_map(|it| {
        let record = record::read(&it.ogn, None).next()?.ok()?.record;
        let (kept, is_new) = deduplicator.admit(&AnalysedGame::from_record(record, Vec::new()));
        (added, last) = (added + usize::from(is_new), Some(kept.clone()));
        is_new.then_some(kept)
    });
    let mut new_games = new_games.peekable();
    let is_kept = new_games.peek().is_none() || cx.archive().add(new_games).is_ok();
    let outcome = match is_kept {
        true => Message::Imported { added, known: games - added },
        false => Message::NoRoomToImport { games },
    };

    match last.filter(|_| games == 1).as_ref().and_then(AnalysedGame::from_kept) {
        Some(game) => {
            let key = game.key().filter(|_| is_kept);
            let source = key.map_or_else(|| GameSource::Moves(game.main_line()), GameSource::Kept);
            let origin = game.origin.filter(|_| is_kept);
            let game = Box::new(AnalysedGame { notes, origin, record: game.record });
            Some(Handoff::AnalyseImported { game, source, outcome })
        }
        None if is_kept => Some(Handoff::ListImported(
            [outcome].into_iter().chain(notes.into_iter().map(Message::Note)).collect(),
        )),
        None => {
            cx.show_messages([outcome]);
            None
        }
    }
}
