//! The profile, in the browser's local storage, which other tabs may change at any moment.

use std::cell::{Cell, RefCell};

use awale::play::save::{self, Newer, Restored};
use awale::play::{Archive, NoRoom, Profile, StorageFault};
use awale::ui::archive::LocalArchive;

const SAVE: &str = "save";

pub struct Storage {
    local: LocalArchive,
    games: LocalArchive,
    /// Copies of damaged saves.
    damaged: LocalArchive,
    /// The stored text, as this tab last read or wrote it.
    seen: RefCell<Option<String>>,
    state: Cell<State>,
}

/// Of the stored text.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Sound,
    /// It must be copied before it is written over.
    Damaged,
    /// It must never be written over, nor its games replaced.
    Newer,
}

impl Storage {
    pub fn open() -> Storage {
        Storage {
            local: LocalArchive::under(""),
            games: LocalArchive::games(),
            damaged: LocalArchive::under("save:damaged:"),
            seen: None.into(),
            state: State::Sound.into(),
        }
    }

    pub fn is_denied(&self) -> bool {
        self.local.is_denied()
    }

    /// What is stored, if this tab has not seen it yet. A save that has vanished is no news.
    pub fn news(&self) -> Option<Result<Restored, Newer>> {
        let stored = self.local.get(SAVE);
        if *self.seen.borrow() == stored {
            return None;
        }
        let news = stored.as_deref().map(save::read);
        self.seen.replace(stored);
        self.state.set(match &news {
            Some(Err(Newer)) => State::Newer,
            Some(Ok(Restored { damage: Some(_), .. })) => State::Damaged,
            _ => State::Sound,
        });
        news
    }

    pub fn is_empty(&self) -> bool {
        self.seen.borrow().is_none()
    }

    pub fn save(&self, profile: &Profile) -> Result<(), StorageFault> {
        let cannot = |NoRoom| StorageFault::CannotSave;
        match self.state.get() {
            State::Newer => return Err(StorageFault::Newer),
            State::Damaged => self.set_damage_aside().map_err(cannot)?,
            State::Sound => {}
        }
        let text = save::write(profile);
        self.local.set(SAVE, &text).map_err(cannot)?;
        self.seen.replace(Some(text));
        Ok(())
    }

    /// `None` if storage is denied, or is a newer version's.
    pub fn archive(&self) -> Option<&dyn Archive> {
        (self.state.get() != State::Newer && !self.is_denied()).then_some(&self.games)
    }

    /// Everything, as one text. What this version cannot read goes along as it is.
    pub fn export(&self, profile: &Profile) -> String {
        let mut damaged = self.damaged.texts();
        match (self.state.get(), self.seen.borrow().clone()) {
            (State::Newer, Some(newer)) => return newer,
            (State::Damaged, text) => damaged.extend(text),
            _ => {}
        }
        let mut games = Vec::new();
        for text in self.games.texts() {
            match save::read_kept(&text) {
                Some(kept) => games.push(kept),
                None => damaged.push(text),
            }
        }
        save::export(profile, &games, &damaged)
    }

    /// The next save does the rest. Other tabs would make up for a save that had been removed.
    pub fn erase(&self) {
        [&self.damaged, &self.games].into_iter().for_each(|it| <dyn Archive>::clear(it));
        self.state.set(State::Sound);
    }

    fn set_damage_aside(&self) -> Result<(), NoRoom> {
        let time = (js_sys::Date::now() as u64).to_string();
        self.damaged.set(&time, self.seen.borrow().as_deref().unwrap_or_default())?;
        self.state.set(State::Sound);
        Ok(())
    }
}
