//! What is done with kept games.

use std::rc::Rc;

use super::Study;
use crate::play::{Archive, KeptGame, Order, save};
use crate::rules::Side;
use crate::study::{AnalysedGame, Effect, Entry, GameList, Message, Screen};

/// In characters.
const LONGEST_NAME: usize = 80;

impl Study {
    pub(super) fn refresh_shelf(&mut self, archive: &dyn Archive) {
        if self.screen == Some(Screen::Games) {
            self.shelf.load(archive, &self.profile);
        }
    }

    pub(super) fn filter(&mut self, change: impl FnOnce(&mut GameList)) {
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
        let kept = self.shelf.find(key).and_then(Entry::kept);
        let Some(subject) = kept.as_ref().and_then(AnalysedGame::of) else {
            return self.tell([Message::Gone]);
        };
        self.return_to(subject);
        self.show(Screen::Analysis, archive);
        // Orca does not read the heading, since the button that led here has gone.
        self.say(self.whereabouts());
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
        let text = save::write_kept(&kept);
        if archive.get(key).is_some() && archive.set(key, &text).is_err() {
            return self.tell([Message::NoRoom]);
        }
        self.shelf.rewrite(key, text);
        self.effects.push(Effect::Order(Order::Rename(kept.round)));
    }

    pub(super) fn delete(&mut self, key: String, archive: &dyn Archive) {
        archive.remove(&key);
        self.shelf.remove(&key);
        self.effects.push(Effect::Order(Order::Forget(key)));
        self.tell([Message::Deleted]);
    }

    /// The game under study, with the moves that were tried.
    pub(super) fn keep(&mut self, archive: &dyn Archive) {
        let kept = self.subject.to_kept(self.now);
        if archive.add(std::iter::once(kept.clone())).is_err() {
            return self.tell([Message::NoRoom]);
        }
        let old = Rc::make_mut(&mut self.subject).origin.replace(kept.round.clone());
        // Its main line has grown since it was last kept.
        if let Some(old) = old.map(|it| it.key()).filter(|old| *old != kept.round.key())
            && archive.annotated(&old).is_some()
        {
            archive.remove(&old);
        }
        self.is_changed = false;
        self.tell([Message::Kept]);
    }

    pub(super) fn export_kept(&mut self, key: &str) {
        if let Some(entry) = self.shelf.find(key) {
            // What cannot be read goes out as it is, for whoever would mend it.
            self.download(ogn(entry).unwrap_or_else(|| entry.text.to_string()));
        }
    }

    pub(super) fn export_listed(&mut self) {
        self.download(self.shelf.matching().filter_map(ogn).collect::<Vec<_>>().join("\n"));
    }

    pub(super) fn download(&mut self, text: String) {
        self.effects.push(Effect::Download(text));
        self.tell([Message::Exported]);
    }

    fn kept(&mut self, key: &str) -> Option<KeptGame> {
        let kept = self.shelf.find(key).and_then(Entry::kept);
        if kept.is_none() {
            self.tell([Message::Gone]);
        }
        kept
    }
}

fn ogn(entry: &Entry) -> Option<String> {
    Some(AnalysedGame::of(&entry.kept()?)?.to_ogn())
}
