use super::StorageFault;
use super::game::link::Link;
use super::game::{LinkError, StaleLink};
use super::store::save::Damage;

/// A notice is a problem that stays on show until it is closed or solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(LinkError),
    /// A distant friend's link has nothing new.
    StaleLink(StaleLink),
    /// A distant friend's link parts from the kept game at this ply. The notice offers to take it.
    OtherHistory {
        link: Box<Link>,
        ply: usize,
    },
    /// The address names a screen, a lesson or a puzzle that this version does not have.
    UnknownAddress(String),
    ComputerFailed,
    /// The texts of the chosen language did not arrive.
    LanguageFailed,
    Storage(StorageFault),
    /// This short reminder takes the place of a fault of storage that has been closed, while that lasts.
    Unsaved,
    Damaged(Damage),
    MayBeEvicted,
}

impl Notice {
    /// Returns whether closing the notice tries again what failed.
    pub fn offers_retry(&self) -> bool {
        matches!(self, Notice::ComputerFailed | Notice::LanguageFailed)
    }

    pub fn offers_export(&self) -> bool {
        matches!(self, Notice::Storage(_) | Notice::Unsaved)
    }

    pub(super) fn is_about_address(&self) -> bool {
        matches!(
            self,
            Notice::BadLink(_)
                | Notice::StaleLink(_)
                | Notice::OtherHistory { .. }
                | Notice::UnknownAddress(_)
        )
    }
}
