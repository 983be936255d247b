//! Offering a new version of the app, without interrupting a game.

use super::App;
use crate::play::Notice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Update {
    Ready,
    /// For the rest of this visit, only the options offer it.
    Postponed,
}

impl App {
    /// Updating reloads the page, which a game that is not saved would not survive.
    pub fn can_update(&self) -> bool {
        self.update.is_some() && (self.storage_fault.is_none() || self.is_between_games())
    }

    pub(super) fn offer_update(&mut self) {
        if self.update == Some(Update::Ready) && self.is_between_games() {
            self.notify(Notice::Update);
        } else {
            self.notices.retain(|notice| *notice != Notice::Update);
        }
    }

    fn is_between_games(&self) -> bool {
        self.round().is_untouched() || self.outcome().is_some()
    }
}
