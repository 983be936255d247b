//! The profile, in the browser's local storage, which other tabs may change at any moment.

use std::cell::{Cell, RefCell};

use awale::play::save::{self, Newer, Restored};
use awale::play::{Profile, StorageFault};
use gloo::utils::window;

use crate::address;

pub struct Storage {
    /// `None` if the browser denies it.
    local: Option<web_sys::Storage>,
    /// Local storage is shared by a whole origin, where another copy of the app may live.
    key: String,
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
    /// It must never be written over.
    Newer,
}

impl Storage {
    pub fn open() -> Storage {
        Storage {
            local: window().local_storage().ok().flatten(),
            key: format!("awale:{}:save", address::folder()),
            seen: None.into(),
            state: State::Sound.into(),
        }
    }

    pub fn is_denied(&self) -> bool {
        self.local.is_none()
    }

    /// What is stored, if this tab has not seen it yet. A save that has vanished is no news.
    pub fn news(&self) -> Option<Result<Restored, Newer>> {
        let stored = self.local.as_ref()?.get_item(&self.key).ok()?;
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
        match self.state.get() {
            State::Newer => return Err(StorageFault::Newer),
            State::Damaged => self.set_damage_aside()?,
            State::Sound => {}
        }
        let text = save::write(profile, &[]);
        self.set(&self.key, &text)?;
        self.seen.replace(Some(text));
        Ok(())
    }

    /// Everything, as one text. What this version cannot read goes along as it is.
    pub fn export(&self, profile: &Profile) -> String {
        let get = |key: &String| self.local.as_ref()?.get_item(key).ok()?;
        let mut damaged: Vec<_> = self.damaged_keys().iter().filter_map(get).collect();
        match (self.state.get(), self.seen.borrow().clone()) {
            (State::Newer, Some(newer)) => return newer,
            (State::Damaged, text) => damaged.extend(text),
            _ => {}
        }
        save::write(profile, &damaged)
    }

    /// The next save does the rest. Other tabs would make up for a save that had been removed.
    pub fn erase(&self) {
        let Some(local) = &self.local else { return };
        for key in self.damaged_keys() {
            let _ = local.remove_item(&key);
        }
        self.state.set(State::Sound);
    }

    fn set_damage_aside(&self) -> Result<(), StorageFault> {
        let key = format!("{}{}", self.damaged_prefix(), js_sys::Date::now() as u64);
        self.set(&key, self.seen.borrow().as_deref().unwrap_or_default())?;
        self.state.set(State::Sound);
        Ok(())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageFault> {
        let written = self.local.as_ref().and_then(|local| local.set_item(key, text).ok());
        written.ok_or(StorageFault::CannotSave)
    }

    fn damaged_prefix(&self) -> String {
        format!("{}:damaged:", self.key)
    }

    fn damaged_keys(&self) -> Vec<String> {
        let Some(local) = &self.local else { return Vec::new() };
        let keys = (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?);
        let prefix = self.damaged_prefix();
        keys.filter(|key| key.starts_with(&prefix)).collect()
    }
}
