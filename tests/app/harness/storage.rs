//! The database and local storage, in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use awale::model::StorageFault;
use awale::model::store::rows::{self, Row};
use awale::runtime::storage::{LocalStorage, Reply, Request, Response, Revision, Write};

/// Pages are short, so that most tests read the archive in several.
const ROWS_A_PAGE: usize = 7;

/// Clones share their contents, as the tabs of one browser do.
#[derive(Clone, Default)]
pub struct Storage {
    pub database: Rc<Database>,
    pub local: Rc<Local>,
    numbers_drawn: Rc<Cell<u64>>,
}

#[derive(Default)]
pub struct Database {
    rows: RefCell<BTreeMap<String, Rc<str>>>,
    revision: RefCell<Option<Revision>>,
    quota: Cell<Option<usize>>,
    pub is_blocked: Cell<bool>,
    /// This counts the writes that were tried, even those that changed nothing.
    pub writes: Cell<usize>,
    pub rows_read: Cell<usize>,
}

#[derive(Default)]
pub struct Local {
    pub texts: RefCell<BTreeMap<String, String>>,
    pub is_blocked: Cell<bool>,
}

thread_local! {
    static DEVICES: Cell<u64> = const { Cell::new(0) };
}

impl Storage {
    pub fn with_save(text: &str) -> Storage {
        let storage = Storage::default();
        storage.set_save(text);
        storage
    }

    /// Returns the storage of a release that kept these keys in local storage.
    pub fn of_old_release(texts: &[(&str, &str)]) -> Storage {
        let storage = Storage::default();
        texts.iter().for_each(|(key, text)| storage.local.set(key, text));
        storage
    }

    pub fn denied() -> Storage {
        let storage = Storage::default();
        storage.database.is_blocked.set(true);
        storage.local.is_blocked.set(true);
        storage
    }

    pub fn save_text(&self) -> Option<String> {
        self.database.rows.borrow().get(rows::PROFILE).map(|text| text.to_string())
    }

    pub fn set_save(&self, text: &str) {
        self.set_row(rows::PROFILE, text);
    }

    /// Writes as another program would that keeps to the same scheme.
    pub fn set_row(&self, key: &str, text: &str) {
        let writer = self.draw_number().to_string();
        self.database.rows.borrow_mut().insert(key.into(), text.into());
        self.local.set("revision", &writer);
        self.database.revision.replace(Some(Revision { writer, count: 1 }));
    }

    /// Returns the texts of the rows whose keys start in that way.
    pub fn texts(&self, prefix: &str) -> Vec<String> {
        let rows = self.database.rows.borrow();
        rows.iter().filter(|it| it.0.starts_with(prefix)).map(|it| it.1.to_string()).collect()
    }

    /// No two numbers are close, on one device or on two.
    pub fn draw_number(&self) -> u64 {
        if self.numbers_drawn.get() == 0 {
            DEVICES.set(DEVICES.get() + 1);
            self.numbers_drawn.set(DEVICES.get() << 40);
        }
        self.numbers_drawn.update(|it| it + (1 << 20));
        self.numbers_drawn.get()
    }
}

impl Database {
    /// The database refuses any write that would take it more than so many bytes past its present size.
    pub fn leave_room(&self, bytes: usize) {
        self.quota.set(Some(size(&self.rows.borrow()) + bytes));
    }

    /// The database refuses every write.
    pub fn fill(&self) {
        self.quota.set(Some(0));
    }

    pub fn make_room(&self) {
        self.quota.set(None);
    }

    pub fn clear(&self) {
        self.rows.take();
        self.revision.take();
    }

    pub fn answer(&self, request: Request) -> Reply {
        if self.is_blocked.get() {
            return Err(StorageFault::Blocked);
        }
        let row = |(key, text): (&String, &Rc<str>)| Row { key: key.clone(), text: text.clone() };
        let mut found = Vec::new();
        match request {
            Request::Get(keys) => {
                let rows = self.rows.borrow();
                found.extend(keys.iter().filter_map(|key| rows.get_key_value(key)).map(row));
            }
            Request::Scan { before } => {
                found.extend(self.rows.borrow().range(..before).rev().take(ROWS_A_PAGE).map(row));
                found.reverse();
            }
            Request::Write(write) => self.write(write)?,
        }
        self.rows_read.update(|it| it + found.len());
        Ok(Response { revision: self.revision.borrow().clone(), rows: found })
    }

    fn write(&self, write: Write) -> Result<(), StorageFault> {
        self.writes.update(|it| it + 1);
        if !write.follows(self.revision.borrow().as_ref()) {
            return Ok(());
        }
        let mut rows = self.rows.borrow_mut();
        // As in Chromium, what a transaction deletes makes no room for what it stores.
        let stores = self.revision.borrow().as_ref() != Some(&write.revision);
        let needed: usize = write.changes.rows.values().flatten().map(|text| text.len()).sum();
        if stores && self.quota.get().is_some_and(|quota| size(&rows) + needed > quota) {
            return Err(StorageFault::Full);
        }
        if write.changes.erases_all {
            rows.retain(|key, _| key == rows::MOVED);
        }
        for (key, text) in write.changes.rows {
            rows.remove(&key);
            rows.extend(text.map(|text| (key, text)));
        }
        self.revision.replace(Some(write.revision));
        Ok(())
    }
}

fn size(rows: &BTreeMap<String, Rc<str>>) -> usize {
    rows.values().map(|text| text.len()).sum()
}

impl LocalStorage for Local {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) {
        if !self.is_blocked.get() {
            self.texts.borrow_mut().insert(key.into(), text.into());
        }
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}
