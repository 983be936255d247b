//! What the app does when storage fails, is damaged, or is changed by another tab.

use super::Notice;
use super::context::Context;
use super::game::Round;
use super::store::save::Damage;
use super::store::{Profile, StorageFault};

#[derive(Default)]
pub(super) struct StorageStatus {
    /// While there is a fault, what is on screen is not saved.
    fault: Option<StorageFault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageEvent {
    /// Reading or writing the save went well, or did not.
    Accessed(Result<(), StorageFault>),
    FoundDamage(Damage),
    /// The archive has taken so many of the profile's unfiled games, from the first.
    Filed(usize),
    /// Another tab has saved this profile.
    SavedElsewhere(Box<Profile>),
}

impl StorageStatus {
    pub fn fault(&self) -> Option<StorageFault> {
        self.fault
    }

    /// If another tab's profile has replaced this one's, returns the game that was on the board.
    pub fn update(&mut self, event: StorageEvent, cx: &mut Context) -> Option<Round> {
        match event {
            // A fault is told when it begins, and not at every move for as long as it lasts.
            StorageEvent::Accessed(result) if result.err() == self.fault => {}
            StorageEvent::Accessed(result) => {
                self.fault = result.err();
                cx.remove_notices(|it| matches!(it, Notice::Storage(_)));
                self.fault.inspect(|&fault| cx.notify(Notice::Storage(fault)));
            }
            StorageEvent::FoundDamage(damage) => {
                cx.notify(Notice::Damaged(damage));
                cx.save();
            }
            StorageEvent::Filed(count) => drop(cx.sync_profile().unfiled.drain(..count)),
            // All tabs show the one saved profile, so that none has a stale game to write over another's.
            StorageEvent::SavedElsewhere(theirs) => {
                let ours = std::mem::replace(cx.sync_profile(), *theirs);
                if self.fault.is_some() {
                    cx.edit_profile().rescue(&ours);
                }
                return Some(ours.round);
            }
        }
        None
    }
}
