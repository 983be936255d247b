//! Telling the games that are already kept from those that are new.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::model::game::{AnalysedGame, KeptGame, Timestamp};
use crate::model::store::save;

pub struct ImportDeduplicator {
    taken_keys: BTreeSet<String>,
    /// The stored games are grouped by fingerprint, and read only if a game with the same moves comes.
    unread: BTreeMap<String, Vec<String>>,
    /// A game is known by its OGN, both as it came in and as it would go out.
    known: BTreeMap<Rc<str>, KeptGame>,
    next_timestamp: Timestamp,
}

impl ImportDeduplicator {
    /// The `stored` games are texts by key.
    pub fn new(stored: BTreeMap<String, String>, now: Timestamp) -> ImportDeduplicator {
        let taken_keys = stored.keys().cloned().collect();
        let mut unread: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (key, text) in stored.into_iter().rev() {
            unread.entry(key.split_once('-').unwrap_or_default().1.into()).or_default().push(text);
        }
        ImportDeduplicator { taken_keys, unread, known: BTreeMap::new(), next_timestamp: now }
    }

    /// Returns the game as it is kept, and whether it is new.
    pub fn admit(&mut self, game: &AnalysedGame) -> (KeptGame, bool) {
        let mut kept = game.to_kept(self.next_timestamp);
        let twins = self.unread.remove(&kept.round.game().fingerprint()).unwrap_or_default();
        for twin in twins.iter().filter_map(|text| save::read_kept(text)) {
            let exported = AnalysedGame::from_kept(&twin).map(|it| it.to_ogn().into());
            let texts = [twin.record.clone(), exported].into_iter().flatten();
            self.known.extend(texts.map(|text| (text, twin.clone())));
        }
        let text = kept.record.clone().unwrap_or_default();
        if let Some(known) = self.known.get(&text) {
            return (known.clone(), false);
        }
        // Games are dated a second apart, so that the list has them in the file's order.
        loop {
            kept.round.begun = self.next_timestamp;
            self.next_timestamp.0 = self.next_timestamp.0.wrapping_sub(1);
            if !self.taken_keys.contains(&kept.round.key()) {
                self.known.insert(text, kept.clone());
                return (kept, true);
            }
        }
    }
}
