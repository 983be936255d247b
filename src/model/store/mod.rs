//! What outlives a reload: the profile, the kept games, and their stored formats.

mod archive;
mod journal;
mod ladder;
mod language;
mod merge;
mod profile;
mod progress;
pub mod rows;
pub mod save;
mod settings;
mod stored_game;
mod user_data;

pub use archive::Archive;
pub use journal::{Entry, JOURNAL_LIMIT, Journal};
pub use ladder::LadderOffer;
pub use language::Language;
pub use merge::OtherTab;
pub(super) use merge::{Merged, follow_other_tab, merge_game, merge_profile};
pub use profile::{Profile, SET_ASIDE_LIMIT};
pub use progress::Progress;
pub use settings::{Motion, Settings, Switch, Verbosity};
pub use stored_game::{GameIndex, StoredGame};
pub(super) use user_data::{Leaving, UserData};
