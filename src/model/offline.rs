//! Whether the app has an offline copy, and what has kept it from getting one.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Offline {
    #[default]
    Caching,
    Cached,
    /// The copy works, and a new version did not arrive.
    UpdateFailed(CacheFault),
    /// The copy works, and the new version that did not arrive has been asked for again.
    Updating,
    /// There is no copy yet. The fault is unknown if the browser itself ended the download.
    Uncached(Option<CacheFault>),
    /// The browser keeps no offline copy of this address.
    Uncacheable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CacheFault {
    /// The path is relative to the app's folder.
    pub file: String,
    pub cause: FaultCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultCause {
    Network,
    /// The host stopped sending, and left the connection open.
    Stalled,
    /// The host answered with this HTTP status.
    Status(u16),
    /// What came is not the build's file.
    Altered,
    /// The host redirects the service worker's script, or gives it the type of something else.
    NotScript,
    NoRoom,
    /// The browser would not store the file, or run it.
    Refused,
}

impl Offline {
    pub fn is_cached(&self) -> bool {
        matches!(self, Offline::Cached | Offline::UpdateFailed(_) | Offline::Updating)
    }

    pub fn has_failed(&self) -> bool {
        matches!(self, Offline::UpdateFailed(_) | Offline::Uncached(_))
    }

    pub(super) fn is_downloading(&self) -> bool {
        matches!(self, Offline::Caching | Offline::Updating)
    }

    /// The browser's reports come in any order, so one that says less does not replace one that says more.
    pub(super) fn is_more_precise_than(&self, other: &Offline) -> bool {
        match other {
            Offline::Cached => self.is_cached(),
            Offline::Uncached(None) => matches!(self, Offline::Uncached(_)),
            _ => false,
        }
    }
}
