//! How the app stands on this device: cached for offline use, installed, up to date.

use super::Effect;
use super::context::Context;
use super::game::Announcement;
use super::store::{Profile, StorageFault};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Device {
    offline: Offline,
    install: Option<Install>,
    has_update: bool,
    was_offering_update: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    SetOffline(Offline),
    /// There is no way to install once the app is installed, nor where it cannot be.
    SetInstall(Option<Install>),
    Install,
    UpdateReady,
    Update,
    /// The page has just been reloaded as the new version.
    Updated,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Offline {
    #[default]
    Caching,
    Cached,
    /// The download failed, and will be tried again.
    Uncached,
    /// The browser keeps no offline copy of this address.
    Uncacheable,
}

/// A way to put the app on the home screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Install {
    /// The browser will ask, at the press of a button.
    Prompt,
    /// On iOS, only the person can, from the share menu.
    ShareMenu,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpdateOffer {
    None,
    /// During a game, the update waits in the options for someone who looks for it.
    InOptions,
    /// Between games, the update is offered above the board.
    Prominent,
}

impl Device {
    pub fn offline(self) -> Offline {
        self.offline
    }

    pub fn install(self) -> Option<Install> {
        self.install
    }

    /// Updating reloads the page, so it is not offered while that would lose what is not saved.
    pub(super) fn update_offer(
        self,
        fault: Option<StorageFault>,
        profile: &Profile,
        is_between_games: bool,
    ) -> UpdateOffer {
        let loses_nothing = match fault {
            None => true,
            Some(StorageFault::CannotSave) => profile.is_blank(),
            // Only the update can open what is saved.
            Some(StorageFault::Newer) => is_between_games,
        };
        match (self.has_update && loses_nothing, is_between_games) {
            (false, _) => UpdateOffer::None,
            (true, false) => UpdateOffer::InOptions,
            (true, true) => UpdateOffer::Prominent,
        }
    }

    pub(super) fn update(&mut self, action: Action, offer: UpdateOffer, cx: &mut Context) {
        match action {
            Action::SetOffline(offline) => self.offline = offline,
            Action::SetInstall(install) => self.install = install,
            Action::Install => cx.emit(Effect::Install),
            Action::UpdateReady => self.has_update = true,
            Action::Update if offer != UpdateOffer::None => cx.emit(Effect::Update),
            Action::Update | Action::Updated => {}
        }
    }

    /// An offer is spoken when it appears.
    pub(super) fn announce_offer(&mut self, offer: UpdateOffer, cx: &mut Context) {
        let is_offering = offer == UpdateOffer::Prominent;
        if !std::mem::replace(&mut self.was_offering_update, is_offering) && is_offering {
            cx.announce(cx.profile().round().rules(), vec![Announcement::UpdateReady]);
        }
    }
}
