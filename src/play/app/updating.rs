//! Offering a new version of the app, without interrupting a game.

use super::App;
use crate::play::{Announcement, StorageFault};

impl App {
    /// Updating reloads the page, which what is not saved would not survive.
    pub fn can_update(&self) -> bool {
        let loses_nothing = match self.storage_fault {
            None => true,
            Some(StorageFault::CannotSave) => self.profile.is_blank(),
            // Only the update can open what is saved.
            Some(StorageFault::Newer) => self.is_between_games(),
        };
        self.has_update && loses_nothing
    }

    pub fn offers_update(&self) -> bool {
        self.can_update() && self.is_between_games()
    }

    pub(super) fn announce_offer(&mut self) {
        let offers = self.offers_update();
        if !std::mem::replace(&mut self.was_offering, offers) && offers {
            self.say(vec![Announcement::UpdateReady]);
        }
    }

    pub(super) fn tell_updated(&mut self) {
        self.news = vec![Announcement::Updated];
        self.say([vec![Announcement::Updated], self.round().prompt()].concat());
    }

    fn is_between_games(&self) -> bool {
        self.round().is_untouched() || self.outcome().is_some()
    }
}
