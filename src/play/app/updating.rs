//! Offering a new version of the app, without interrupting a game.

use super::App;
use crate::play::{Notice, StorageFault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Update {
    Ready,
    /// For the rest of this visit, only the options offer it.
    Postponed,
}

impl App {
    /// Updating reloads the page, which what is not saved would not survive.
    pub fn can_update(&self) -> bool {
        let loses_nothing = match self.storage_fault {
            None => true,
            Some(StorageFault::CannotSave) => !self.profile.has_games(),
            // Only the update can open what is saved.
            Some(StorageFault::Newer) => self.is_between_games(),
        };
        self.update.is_some() && loses_nothing
    }

    pub(super) fn offer_update(&mut self) {
        if self.update == Some(Update::Ready) && self.is_between_games() && self.can_update() {
            self.notify(Notice::Update);
        } else {
            self.notices.retain(|notice| *notice != Notice::Update);
        }
    }

    fn is_between_games(&self) -> bool {
        self.round().is_untouched() || self.outcome().is_some()
    }
}
