use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use awale::play::{Archive, NoRoom};

/// Storage of so many characters.
pub struct Memory {
    pub texts: RefCell<BTreeMap<String, String>>,
    pub room: Cell<usize>,
}

impl Archive for Memory {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom> {
        let mut texts = self.texts.borrow_mut();
        let others: usize = texts.iter().filter(|it| it.0 != key).map(|it| it.1.len()).sum();
        if others + text.len() > self.room.get() {
            return Err(NoRoom);
        }
        texts.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

impl Memory {
    pub fn boundless() -> Memory {
        Memory { texts: RefCell::default(), room: usize::MAX.into() }
    }

    pub fn games(&self) -> &dyn Archive {
        self
    }
}
