//! An app that only lends its board: the study moves it from one position to another.

use super::App;
use crate::play::{Announcement, Effect, Profile, Round};
use crate::rules::Pit;

impl App {
    /// The person's language and settings, and none of their games.
    pub fn dress_as(&mut self, profile: &Profile) {
        (self.profile.language, self.profile.settings) = (profile.language, profile.settings);
    }

    /// Goes to a position without a word. What was being sown is dropped.
    pub fn exhibit(&mut self, round: Round) {
        (self.showing, self.profile.round) = (None, round);
        self.is_held = false;
        self.profile.unfiled.clear();
        self.show_afresh(Vec::new(), Vec::new());
        self.effects.clear();
    }

    /// Whether it refuses every move. A press still skips a sowing.
    pub fn hold(&mut self, is_held: bool) {
        self.is_held = is_held;
    }

    pub fn is_in_double_tap(&self) -> bool {
        self.just_pressed.is_some()
    }

    /// Plays a ply as a press would, whatever is still being sown or awaits confirmation.
    pub fn demonstrate(&mut self, pit: Pit) -> Vec<Effect> {
        self.finish_showing();
        self.chosen = None;
        self.commit(pit);
        std::mem::take(&mut self.effects)
    }

    /// The last ply, then how the game stands.
    pub fn situation(&self) -> Vec<Announcement> {
        let round = self.round();
        let last = round.game().moves().len().checked_sub(1);
        last.into_iter().flat_map(|ply| round.describe_ply(ply)).chain(round.prompt()).collect()
    }
}
