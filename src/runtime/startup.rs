//! What is read from storage before the app can start, since it decides which texts to fetch.

use super::{Platform, StorageArea};
use crate::model::StorageEvent;
use crate::model::store::save::{Newer, Restored};
use crate::model::store::{Archive, Language, Profile, SaveSlot, StorageFault};

pub struct Startup {
    pub(super) save_slot: SaveSlot,
    pub(super) archive: Archive,
    /// The profile is a first visit's if none could be read.
    pub(super) profile: Profile,
    pub(super) browser_language: Language,
    /// The person must be told of this once the app runs.
    pub(super) trouble: Option<StorageEvent>,
}

impl Startup {
    pub fn load(platform: &impl Platform) -> Startup {
        let [save, damaged, games] =
            [StorageArea::Save, StorageArea::DamagedSaves, StorageArea::Games]
                .map(|area| platform.storage(area));
        let mut save_slot = SaveSlot::new(save, damaged);
        let fault = |fault| (Profile::default(), Some(StorageEvent::Accessed(Err(fault))));
        let (profile, trouble) = match save_slot.read_if_changed() {
            Some(Ok(Restored { profile, damage })) => {
                (profile, damage.map(StorageEvent::FoundDamage))
            }
            Some(Err(Newer)) => fault(StorageFault::Newer),
            None if save_slot.is_available() => (Profile::default(), None),
            None => fault(StorageFault::CannotSave),
        };
        let (archive, browser_language) = (Archive::new(games), platform.preferred_language());
        Startup { save_slot, archive, profile, browser_language, trouble }
    }

    pub fn language(&self) -> Language {
        self.profile.language().unwrap_or(self.browser_language)
    }
}
