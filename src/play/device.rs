//! How the app stands on this device: offline, installed, up to date.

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
    /// On iOS, only the person can.
    ShareMenu,
}
