//! Local storage in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use awale::model::store::{KeyValueStore, NoRoom};

const SAVE_KEY: &str = "save";

/// Clones share their contents, as the tabs of one browser do.
#[derive(Clone, Default)]
pub struct Storage {
    pub save: Rc<MemoryStore>,
    pub games: Rc<MemoryStore>,
    pub damaged_saves: Rc<MemoryStore>,
}

impl Storage {
    pub fn with_save(text: &str) -> Storage {
        let storage = Storage::default();
        storage.set_save(text);
        storage
    }

    pub fn denied() -> Storage {
        let store = || Rc::new(MemoryStore { is_denied: true, ..MemoryStore::default() });
        Storage { save: store(), games: store(), damaged_saves: store() }
    }

    pub fn save_text(&self) -> Option<String> {
        self.save.get(SAVE_KEY)
    }

    pub fn set_save(&self, text: &str) {
        self.save.set(SAVE_KEY, text).unwrap();
    }
}

#[derive(Default)]
pub struct MemoryStore {
    texts: RefCell<BTreeMap<String, String>>,
    quota: Cell<Option<usize>>,
    is_denied: bool,
    writes: Cell<usize>,
}

impl MemoryStore {
    /// The store refuses any write that would leave it with more than so many bytes.
    pub fn set_quota(&self, bytes: usize) {
        self.quota.set(Some(bytes));
    }

    pub fn lift_quota(&self) {
        self.quota.set(None);
    }

    /// Counts the writes that were tried, even those that changed nothing.
    pub fn writes(&self) -> usize {
        self.writes.get()
    }
}

impl KeyValueStore for MemoryStore {
    fn is_available(&self) -> bool {
        !self.is_denied
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom> {
        self.writes.set(self.writes() + 1);
        let mut texts = self.texts.borrow_mut();
        let others: usize = texts.iter().filter(|it| it.0 != key).map(|it| it.1.len()).sum();
        if self.is_denied || self.quota.get().is_some_and(|it| others + text.len() > it) {
            return Err(NoRoom);
        }
        texts.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}
