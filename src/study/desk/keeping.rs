//! What is done with kept games.

use super::Study;
use crate::play::{Archive, Kept, NoRoom, Order, save};
use crate::rules::Side;
use crate::study::{Effect, Entry, Message, Screen, Shelf, Subject};

/// In characters.
const LONGEST_NAME: usize = 80;
/// The game in progress shares the storage, and must still find room there.
const SPARE_CHARACTERS: usize = 50_000;

impl Study {
    pub(super) fn refresh_shelf(&mut self, archive: &dyn Archive) {
        if self.screen == Some(Screen::Games) {
            self.shelf.load(archive, &self.profile);
        }
    }

    pub(super) fn filter(&mut self, change: impl FnOnce(&mut Shelf)) {
        let before = self.shelf.matching().count();
        change(&mut self.shelf);
        (self.shelf.pages, self.shelf.unfolded) = (0, None);
        let after = self.shelf.matching().count();
        if after != before {
            self.say(Message::Listed(after));
        }
    }

    pub(super) fn unfold(&mut self, key: String) {
        self.shelf.unfolded = Some(key).filter(|key| Some(key) != self.shelf.unfolded.as_ref());
        self.shelf.asks_to_delete = false;
        self.messages.clear();
    }

    pub(super) fn analyse_kept(&mut self, key: &str, archive: &dyn Archive) {
        let Some(kept) = self.kept(key) else { return };
        // A game that is still to be played stays as it is, beside its analysis.
        let is_replaceable = kept.record.is_some() || kept.round.is_over();
        self.take_up(Subject::of(&kept), is_replaceable.then(|| key.into()));
        self.show(Screen::Analysis, archive);
        for note in self.subject.notes.clone() {
            self.say(Message::Note(note));
        }
    }

    pub(super) fn resume(&mut self, key: &str) {
        if let Some(kept) = self.kept(key) {
            self.effects.push(Effect::Leave(Order::Resume(kept.round)));
        }
    }

    pub(super) fn rename(&mut self, key: &str, side: Side, name: &str, archive: &dyn Archive) {
        let Some(mut kept) = self.kept(key) else { return };
        kept.round.names[side as usize] = name.chars().take(LONGEST_NAME).collect();
        if archive.get(key).is_some() && archive.set(key, &save::write_kept(&kept)).is_err() {
            self.tell([Message::NoRoom]);
        } else if kept.record.is_none() {
            self.effects.push(Effect::Order(Order::Rename(kept.round)));
        }
        self.refresh_shelf(archive);
    }

    pub(super) fn delete(&mut self, key: String, archive: &dyn Archive) {
        archive.remove(&key);
        self.replaces.take_if(|replaced| *replaced == key);
        self.effects.push(Effect::Order(Order::Forget(key)));
        (self.shelf.unfolded, self.shelf.asks_to_delete) = (None, false);
        self.tell([Message::Deleted]);
    }

    /// The game under study, with the moves that were tried.
    pub(super) fn keep(&mut self, archive: &dyn Archive) {
        let kept = self.subject.to_kept(self.now);
        let key = kept.key();
        if add(archive, std::iter::once(kept)).is_err() {
            return self.tell([Message::NoRoom]);
        }
        if let Some(old) = self.replaces.replace(key.clone()).filter(|old| *old != key) {
            archive.remove(&old);
            self.effects.push(Effect::Order(Order::Forget(old)));
        }
        self.tell([Message::Kept]);
    }

    pub(super) fn export_kept(&mut self, key: &str) {
        if let Some(entry) = self.shelf.find(key) {
            // What cannot be read goes out as it is, for whoever would mend it.
            self.download(ogn(entry).unwrap_or_else(|| entry.text.clone()));
        }
    }

    pub(super) fn export_listed(&mut self) {
        self.download(self.shelf.matching().filter_map(ogn).collect::<Vec<_>>().join("\n"));
    }

    pub(super) fn download(&mut self, text: String) {
        self.effects.push(Effect::Download(text));
        self.tell([Message::Exported]);
    }

    fn kept(&mut self, key: &str) -> Option<Kept> {
        let kept = self.shelf.find(key).and_then(Entry::kept);
        if kept.is_none() {
            self.tell([Message::Gone]);
        }
        kept
    }
}

/// All of them, or none.
pub(super) fn add(archive: &dyn Archive, games: impl Iterator<Item = Kept>) -> Result<(), NoRoom> {
    const PROBE: &str = "spare";
    let mut added = Vec::new();
    let write = |kept: Kept| {
        let key = kept.key();
        added.extend(archive.get(&key).is_none().then(|| key.clone()));
        archive.set(&key, &save::write_kept(&kept))
    };
    let written = games.into_iter().try_for_each(write);
    let written = written.and_then(|()| archive.set(PROBE, &" ".repeat(SPARE_CHARACTERS)));
    archive.remove(PROBE);
    written.inspect_err(|NoRoom| added.iter().for_each(|key| archive.remove(key)))
}

fn ogn(entry: &Entry) -> Option<String> {
    entry.kept().map(|kept| Subject::of(&kept).to_ogn())
}
