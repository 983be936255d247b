//! Telling the records that the device already has from those that are new.

use std::collections::HashMap;
use std::rc::Rc;

use crate::model::game::{AnalysedGame, GameId, Round};
use crate::model::store::StoredGame;
use crate::rules::fingerprint;

#[derive(Default)]
pub struct Duplicates {
    /// A game is known by the fingerprint of its OGN, both as it came in and as it would go out.
    known: HashMap<u64, GameId>,
    /// These games are grouped by their moves, and written out only if a record of the same moves comes.
    unwritten: HashMap<u64, Vec<Rc<StoredGame>>>,
}

impl Duplicates {
    pub fn among(games: Vec<Rc<StoredGame>>) -> Duplicates {
        let mut duplicates = Duplicates::default();
        for game in games {
            let Some(index) = game.index() else { continue };
            duplicates.add(game.id());
            match index.record_fingerprint {
                Some(record) => drop(duplicates.known.insert(record, game.id())),
                None => duplicates.unwritten.entry(index.moves_fingerprint).or_default().push(game),
            }
        }
        duplicates
    }

    /// An imported game's serial is the fingerprint of its record as it came, so it is still known after
    /// it has been annotated or played on.
    pub fn add(&mut self, id: GameId) {
        self.known.insert(id.serial, id);
    }

    pub fn find(&mut self, imported: &Round) -> Option<GameId> {
        for game in self.unwritten.remove(&imported.game().fingerprint()).unwrap_or_default() {
            let Some(round) = game.round() else { continue };
            let exported = AnalysedGame::from_round(&round).map(|it| it.exported().to_stored());
            for text in [exported.as_deref(), round.record.as_deref()].into_iter().flatten() {
                self.known.insert(fingerprint(&[text]), game.id());
            }
        }
        self.known.get(&imported.id().serial).copied()
    }
}
