//! One area of the browser's local storage.

use gloo::utils::window;
use web_sys::Storage;

use super::history;
use crate::model::store::{KeyValueStore, NoRoom};
use crate::runtime::StorageArea;

pub struct LocalStorage {
    /// The storage is `None` if the browser denies it.
    storage: Option<Storage>,
    prefix: String,
}

impl LocalStorage {
    /// Local storage is shared by a whole origin, where another copy of the app may live. So each key
    /// starts with the app's folder.
    pub fn open(area: StorageArea) -> LocalStorage {
        let area = match area {
            StorageArea::Save => "",
            StorageArea::Games => "game:",
            StorageArea::DamagedSaves => "save:damaged:",
        };
        let prefix = format!("awale:{}:{area}", history::folder());
        LocalStorage { storage: window().local_storage().ok().flatten(), prefix }
    }

    fn full_key(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }
}

impl KeyValueStore for LocalStorage {
    fn is_available(&self) -> bool {
        self.storage.is_some()
    }

    fn keys(&self) -> Vec<String> {
        let all = self.storage.iter().flat_map(|it| js_sys::Object::keys(it).sort().into_iter());
        all.filter_map(|key| Some(key.as_string()?.strip_prefix(&self.prefix)?.into())).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(&self.full_key(key)).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom> {
        let storage = self.storage.as_ref().ok_or(NoRoom)?;
        storage.set_item(&self.full_key(key), text).map_err(|_| NoRoom)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.storage {
            let _ = storage.remove_item(&self.full_key(key));
        }
    }
}
