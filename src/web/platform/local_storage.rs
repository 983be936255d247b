//! The app's part of the browser's local storage.

use gloo::utils::window;
use web_sys::Storage;

use super::history;
use crate::runtime::storage::LocalStorage;

pub struct BrowserLocalStorage {
    /// The storage is `None` if the browser denies it.
    storage: Option<Storage>,
    prefix: String,
}

impl BrowserLocalStorage {
    /// Local storage is shared by a whole origin, where another copy of the app may live. So each key
    /// starts with the app's folder.
    pub fn open() -> BrowserLocalStorage {
        let prefix = format!("awale:{}:", history::folder());
        BrowserLocalStorage { storage: window().local_storage().ok().flatten(), prefix }
    }

    fn full_key(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }
}

impl LocalStorage for BrowserLocalStorage {
    fn keys(&self) -> Vec<String> {
        let all = self.storage.iter().flat_map(|it| js_sys::Object::keys(it).sort().into_iter());
        all.filter_map(|key| Some(key.as_string()?.strip_prefix(&self.prefix)?.into())).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(&self.full_key(key)).ok()?
    }

    fn set(&self, key: &str, text: &str) {
        if let Some(storage) = &self.storage {
            let _ = storage.set_item(&self.full_key(key), text);
        }
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.storage {
            let _ = storage.remove_item(&self.full_key(key));
        }
    }
}
