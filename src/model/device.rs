//! How the app stands on this device: cached for offline use, installed, up to date.

use super::context::Context;
use super::game::Announcement;
use super::offline::{CacheFault, Offline};
use super::store::Profile;
use super::{Effect, Speech, StorageFault};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Device {
    offline: Offline,
    /// The person has asked for the download that is under way, and waits to hear how it ends.
    is_retrying: bool,
    has_spoken_failure: bool,
    install: Option<Install>,
    has_update: bool,
    was_offering_update: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    SetOffline(Offline),
    /// A build did not arrive. It was an update if there is an offline copy already.
    DownloadFailed(CacheFault),
    RetryDownload,
    /// The host has no other build than the one in charge.
    UpToDate,
    /// There is no way to install once the app is installed, nor where it cannot be.
    SetInstall(Option<Install>),
    Install,
    UpdateReady,
    Update,
    /// The page has just been reloaded as the new version.
    Updated,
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
    pub fn offline(&self) -> &Offline {
        &self.offline
    }

    /// The offer stays during the retry, so that its button keeps the focus.
    pub fn offers_retry(&self) -> bool {
        self.offline.has_failed() || self.is_retrying
    }

    /// An app that is installed without an offline copy would not open without a connection.
    pub fn install(&self) -> Option<Install> {
        self.install.filter(|_| self.offline.is_cached())
    }

    /// Updating reloads the page, so it is not offered while that would lose what is not saved.
    pub(super) fn update_offer(
        &self,
        fault: Option<StorageFault>,
        profile: &Profile,
        is_between_games: bool,
    ) -> UpdateOffer {
        let loses_nothing = match fault {
            None => true,
            Some(StorageFault::Full | StorageFault::Blocked) => profile.is_blank(),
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
            Action::SetOffline(offline) if self.offline.is_more_precise_than(&offline) => {}
            Action::SetOffline(offline) => self.set_offline(offline, cx),
            Action::DownloadFailed(fault) if self.offline.is_cached() => {
                self.set_offline(Offline::UpdateFailed(fault), cx);
            }
            Action::DownloadFailed(fault) => self.set_offline(Offline::Uncached(Some(fault)), cx),
            Action::RetryDownload => self.retry_download(cx),
            Action::UpToDate => self.end_update_download(cx),
            Action::SetInstall(install) => self.install = install,
            Action::Install => cx.emit(Effect::Install),
            Action::UpdateReady => {
                self.has_update = true;
                self.end_update_download(cx);
            }
            Action::Update if offer != UpdateOffer::None => cx.emit(Effect::Update),
            Action::Update | Action::Updated => {}
        }
    }

    fn retry_download(&mut self, cx: &mut Context) {
        if self.offers_retry() {
            self.offline =
                if self.offline.is_cached() { Offline::Updating } else { Offline::Caching };
            self.is_retrying = true;
            cx.emit(Effect::Announce(Speech::Offline(self.offline.clone())));
            cx.emit(Effect::RetryDownload);
        }
    }

    fn end_update_download(&mut self, cx: &mut Context) {
        if self.offline.is_cached() {
            self.set_offline(Offline::Cached, cx);
        }
    }

    /// A failure is spoken only to someone who has asked for the download, since the game plays on without it.
    fn set_offline(&mut self, offline: Offline, cx: &mut Context) {
        // The browser may report that a download has ended before the service worker has said why.
        let is_explained_late = self.has_spoken_failure && self.offline == Offline::Uncached(None);
        if (self.is_retrying || is_explained_late && offline != self.offline)
            && offline.has_failed()
        {
            self.has_spoken_failure = true;
            cx.emit(Effect::Announce(Speech::Offline(offline.clone())));
        }
        self.is_retrying &= offline.is_downloading();
        self.offline = offline;
    }

    /// An offer is spoken when it appears.
    pub(super) fn announce_offer(&mut self, offer: UpdateOffer, cx: &mut Context) {
        let is_offering = offer == UpdateOffer::Prominent;
        if !std::mem::replace(&mut self.was_offering_update, is_offering) && is_offering {
            cx.announce(cx.profile().round().rules(), vec![Announcement::UpdateReady]);
        }
    }
}
