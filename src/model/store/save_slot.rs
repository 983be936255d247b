//! The one stored save, which other tabs may change at any moment.

use std::rc::Rc;

use super::save::{self, Newer, Restored};
use super::{Archive, KeyValueStore, NoRoom, Profile};
use crate::model::game::Timestamp;

const KEY: &str = "save";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    /// Storage is denied or full.
    CannotSave,
    /// What is stored comes from a newer version.
    Newer,
}

pub struct SaveSlot {
    store: Rc<dyn KeyValueStore>,
    damaged_copies: Rc<dyn KeyValueStore>,
    /// This tab last read or wrote this text.
    seen: Option<String>,
    condition: Condition,
}

#[derive(Clone, Copy, PartialEq)]
enum Condition {
    Sound,
    /// A damaged save must be copied before it is written over.
    Damaged,
    /// A newer version's save must never be written over, nor its games replaced.
    Newer,
}

impl SaveSlot {
    pub fn new(store: Rc<dyn KeyValueStore>, damaged_copies: Rc<dyn KeyValueStore>) -> SaveSlot {
        SaveSlot { store, damaged_copies, seen: None, condition: Condition::Sound }
    }

    pub fn is_available(&self) -> bool {
        self.store.is_available()
    }

    pub fn is_empty(&self) -> bool {
        self.seen.is_none()
    }

    /// Returns whether this version may change the games that go with the save.
    pub fn is_writable(&self) -> bool {
        self.condition != Condition::Newer && self.is_available()
    }

    /// Returns the save if this tab has not seen it yet. A save that has vanished is not a change.
    pub fn read_if_changed(&mut self) -> Option<Result<Restored, Newer>> {
        let stored = self.store.get(KEY);
        if self.seen == stored {
            return None;
        }
        let read = stored.as_deref().map(save::read);
        self.seen = stored;
        self.condition = match &read {
            Some(Err(Newer)) => Condition::Newer,
            Some(Ok(Restored { damage: Some(_), .. })) => Condition::Damaged,
            Some(Ok(Restored { damage: None, .. })) | None => Condition::Sound,
        };
        read
    }

    pub fn write(&mut self, profile: &Profile, now: Timestamp) -> Result<(), StorageFault> {
        let cannot_save = |NoRoom| StorageFault::CannotSave;
        match self.condition {
            Condition::Newer => return Err(StorageFault::Newer),
            Condition::Damaged => self.copy_damaged_save(now).map_err(cannot_save)?,
            Condition::Sound => {}
        }
        let text = save::write(profile);
        self.store.set(KEY, &text).map_err(cannot_save)?;
        self.seen = Some(text);
        Ok(())
    }

    /// Returns everything as one backup. What this version cannot read goes along as it is.
    pub fn export(&self, profile: &Profile, archive: &Archive) -> String {
        let copies = self.damaged_copies.entries().into_iter();
        let mut damaged: Vec<_> = copies.map(|(_, text)| text).collect();
        match (self.condition, self.seen.clone()) {
            (Condition::Newer, Some(newer)) => return newer,
            (Condition::Damaged, text) => damaged.extend(text),
            (Condition::Sound, _) | (Condition::Newer, None) => {}
        }
        let mut games = Vec::new();
        for text in archive.stored_texts() {
            match save::read_kept(&text) {
                Some(game) => games.push(game),
                None => damaged.push(text),
            }
        }
        save::export(profile, &games, &damaged)
    }

    /// The save itself is left for the next write to replace, since other tabs would restore one that
    /// had been removed.
    pub fn erase(&mut self) {
        self.damaged_copies.clear();
        self.condition = Condition::Sound;
    }

    fn copy_damaged_save(&mut self, now: Timestamp) -> Result<(), NoRoom> {
        let mut millis = u64::from(now.0) * 1000;
        while self.damaged_copies.get(&millis.to_string()).is_some() {
            millis += 1;
        }
        self.damaged_copies.set(&millis.to_string(), self.seen.as_deref().unwrap_or_default())?;
        self.condition = Condition::Sound;
        Ok(())
    }
}
