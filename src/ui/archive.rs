//! The kept games, one to a key of local storage, so that none is rewritten when another is saved.

use gloo::utils::window;
use web_sys::Storage;

use super::address;
use crate::play::{Archive, NoRoom};

/// The keys of local storage that begin in one way.
pub struct LocalArchive {
    /// `None` if the browser denies it.
    local: Option<Storage>,
    prefix: String,
}

impl LocalArchive {
    pub fn games() -> LocalArchive {
        LocalArchive::under("game:")
    }

    /// Local storage is shared by a whole origin, where another copy of the app may live.
    pub fn under(name: &str) -> LocalArchive {
        let prefix = format!("awale:{}:{name}", address::folder());
        LocalArchive { local: window().local_storage().ok().flatten(), prefix }
    }

    pub fn is_denied(&self) -> bool {
        self.local.is_none()
    }

    pub fn texts(&self) -> Vec<String> {
        self.keys().iter().filter_map(|key| self.get(key)).collect()
    }

    fn whole(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }
}

impl Archive for LocalArchive {
    fn keys(&self) -> Vec<String> {
        let all =
            self.local.iter().flat_map(|local| js_sys::Object::keys(local).sort().into_iter());
        all.filter_map(|key| Some(key.as_string()?.strip_prefix(&self.prefix)?.into())).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.local.as_ref()?.get_item(&self.whole(key)).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom> {
        let written = self.local.as_ref().and_then(|it| it.set_item(&self.whole(key), text).ok());
        written.ok_or(NoRoom)
    }

    fn remove(&self, key: &str) {
        if let Some(local) = &self.local {
            let _ = local.remove_item(&self.whole(key));
        }
    }
}
