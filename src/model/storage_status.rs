//! What the app tells the person about storage: that it fails, is damaged, or may be erased.

use std::rc::Rc;

use super::Notice;
use super::context::Context;
use super::store::OtherTab;
use super::store::rows::Row;
use super::store::save::Damage;

#[derive(Default)]
pub(super) struct StorageStatus {
    /// While there is a fault, what is on screen is not saved.
    fault: Option<StorageFault>,
    may_be_evicted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    Full,
    /// The browser denies storage, or does not answer.
    Blocked,
    /// What is stored comes from a newer version.
    Newer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageEvent {
    /// Every change so far is stored, or else cannot be for now.
    Saved(Result<(), StorageFault>),
    /// This stored text was damaged.
    FoundDamage(Damage, Rc<str>),
    SavedElsewhere(Box<OtherTab>),
    /// These rows of the archive have been read.
    Loaded(Vec<Row>),
    LoadingEnded {
        is_whole: bool,
    },
    FoundOldStorage(OldStorage),
    /// The page is in a tab of Safari, which erases the storage of a site that goes unused for a week.
    MayBeEvicted,
}

/// What a release before version 4 of the save has left in local storage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OldStorage {
    pub save: Option<Rc<str>>,
    pub games: Vec<Rc<str>>,
    pub damaged: Vec<Rc<str>>,
}

impl StorageStatus {
    pub fn fault(&self) -> Option<StorageFault> {
        self.fault
    }

    /// A fault is spoken when it begins, and not at every move for as long as it lasts.
    pub fn set_fault(&mut self, fault: Option<StorageFault>, cx: &mut Context) {
        if std::mem::replace(&mut self.fault, fault) != fault {
            cx.remove_notices(|it| matches!(it, Notice::Storage(_) | Notice::Unsaved));
            if let Some(fault) = fault {
                cx.notify(Notice::Storage(fault));
                // The notice offers an export, which needs every game.
                cx.load_archive();
            }
        }
    }

    pub fn expect_eviction(&mut self) {
        self.may_be_evicted = true;
    }

    /// The warning is given once, and only when there is something to lose.
    pub fn warn_of_eviction(&self, cx: &mut Context) {
        if !self.may_be_evicted || self.fault.is_some() || cx.profile().knows_of_eviction {
            return;
        }
        if !cx.profile().is_blank() || cx.data().archive().games().next().is_some() {
            cx.edit_profile().knows_of_eviction = true;
            cx.notify(Notice::MayBeEvicted);
        }
    }
}
