//! Telling the games that are already kept from those that are new.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{AnalysedGame, Entry, GameList};
use crate::play::{KeptGame, Timestamp, fingerprint};

pub struct ImportDeduplicator<'a> {
    shelf: &'a GameList,
    /// By fingerprint. They are read only if a game with the same moves comes.
    unread: BTreeMap<&'a str, Vec<&'a Entry>>,
    /// By their OGN, both as it came and as it would go out.
    known: BTreeMap<Rc<str>, KeptGame>,
    next_stamp: Timestamp,
}

impl<'a> ImportDeduplicator<'a> {
    pub fn of(shelf: &'a GameList, now: Timestamp) -> ImportDeduplicator<'a> {
        let mut unread: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for entry in shelf.matching() {
            unread.entry(entry.key.split_once('-').unwrap_or_default().1).or_default().push(entry);
        }
        ImportDeduplicator { shelf, unread, known: BTreeMap::new(), next_stamp: now }
    }

    /// The game as it is kept, and whether it is new.
    pub fn admit(&mut self, subject: &AnalysedGame) -> (KeptGame, bool) {
        let mut kept = subject.to_kept(self.next_stamp);
        let twins = self.unread.remove(&*fingerprint(kept.round.game())).unwrap_or_default();
        for twin in twins.into_iter().filter_map(Entry::kept) {
            let exported = AnalysedGame::of(&twin).map(|it| it.to_ogn().into());
            let texts = [twin.record.clone(), exported].into_iter().flatten();
            self.known.extend(texts.map(|text| (text, twin.clone())));
        }
        let text = kept.record.clone().unwrap_or_default();
        if let Some(known) = self.known.get(&text) {
            return (known.clone(), false);
        }
        // A second apart, so that the list has them in the file's order. It wraps if the clock is unset.
        loop {
            kept.round.stamp = self.next_stamp;
            self.next_stamp.0 = self.next_stamp.0.wrapping_sub(1);
            if self.shelf.find(&kept.round.key()).is_none() {
                self.known.insert(text, kept.clone());
                return (kept, true);
            }
        }
    }
}
