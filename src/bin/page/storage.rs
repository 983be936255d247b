//! The profile, in the browser's local storage.

use awale::play::save::{Header, Saved, VERSION};
use awale::play::{Profile, StorageFault};
use gloo::utils::window;
use js_sys::JSON;
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};

use crate::address;

pub struct Storage {
    key: String,
    access: Access,
}

enum Access {
    Open(web_sys::Storage),
    Denied,
    /// What is stored is from a newer version, and must not be overwritten.
    Newer,
}

impl Storage {
    /// Gives a first visit's profile if none can be read, with the reason if there is one.
    pub fn open() -> (Storage, Profile, Option<StorageFault>) {
        // Local storage is shared by a whole origin, where another copy of the app may live.
        let key = format!("awale:{}:save", address::folder());
        let (access, loaded) = load(&key);
        let fault = loaded.as_ref().err().cloned();
        (Storage { key, access }, loaded.unwrap_or_default(), fault)
    }

    pub fn save(&self, profile: &Profile) -> Result<(), StorageFault> {
        match &self.access {
            Access::Open(local) => encode(profile)
                .and_then(|text| local.set_item(&self.key, &text).ok())
                .ok_or(StorageFault::CannotSave),
            Access::Denied => Err(StorageFault::CannotSave),
            Access::Newer => Err(StorageFault::Newer),
        }
    }
}

fn load(key: &str) -> (Access, Result<Profile, StorageFault>) {
    let denied = (Access::Denied, Err(StorageFault::CannotSave));
    let Ok(Some(local)) = window().local_storage() else { return denied };
    let Ok(stored) = local.get_item(key) else { return denied };
    let Some(text) = stored else { return (Access::Open(local), Ok(Profile::default())) };
    match decode(&text) {
        Ok(profile) => (Access::Open(local), Ok(profile)),
        Err(StorageFault::Newer) => (Access::Newer, Err(StorageFault::Newer)),
        Err(fault) => {
            let shelter = format!("{key}:damaged:{}", js_sys::Date::now() as u64);
            // Without a copy, the damaged data must stay where it is.
            let moved = local.set_item(&shelter, &text).and_then(|()| local.remove_item(key));
            let access = if moved.is_ok() { Access::Open(local) } else { Access::Denied };
            (access, Err(fault))
        }
    }
}

// The browser's own JSON costs no download.
fn encode(profile: &Profile) -> Option<String> {
    let value = Saved::new(profile).serialize(&Serializer::json_compatible()).ok()?;
    JSON::stringify(&value).ok().map(String::from)
}

fn decode(text: &str) -> Result<Profile, StorageFault> {
    let value = JSON::parse(text).map_err(|_| StorageFault::Damaged)?;
    if from_value::<Header>(value.clone()).is_ok_and(|header| header.version > VERSION) {
        return Err(StorageFault::Newer);
    }
    from_value::<Saved>(value).ok().and_then(|saved| saved.restore()).ok_or(StorageFault::Damaged)
}
