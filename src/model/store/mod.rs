//! What outlives a reload: the profile, the kept games, and their stored formats.

mod archive;
mod key_value;
mod language;
mod profile;
mod progress;
pub mod save;
mod save_slot;
mod settings;

pub use archive::{Archive, ReplaceOutcome};
pub use key_value::{KeyValueStore, NoRoom};
pub use language::Language;
pub use profile::{Profile, SET_ASIDE_LIMIT};
pub use progress::Progress;
pub use save_slot::{SaveSlot, StorageFault};
pub use settings::{Motion, Settings, Switch, Verbosity};
