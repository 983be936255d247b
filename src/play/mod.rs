//! The app's state, and what each action does to it. It knows no DOM, clock, storage or wording:
//! the page carries out its effects.

mod account;
mod action;
mod app;
mod archive;
mod device;
mod errand;
mod hint;
mod kept;
mod language;
pub(crate) mod link;
mod opponent;
mod preview;
mod profile;
mod remark;
mod round;
pub mod save;
mod seeds;
mod settings;
mod sowing;
mod stamp;
mod tally;
mod transfer;

pub use account::{CapturedPits, Landing};
pub use action::{Action, Cue, Effect, Notice, ReadOut, StorageFault, Timer, Verbosity};
pub use app::{App, Status};
pub use archive::{Archive, NoRoom, Restocking};
pub use device::{Install, Offline};
pub use errand::{Errand, Order};
pub use hint::{Hint, HintReason};
pub use kept::KeptGame;
pub(crate) use kept::fingerprint;
pub use language::Language;
pub use link::{LinkError, is_link};
pub use opponent::{Opponent, Player, Seating};
pub use preview::Preview;
pub use profile::{Profile, SET_ASIDE_LIMIT};
pub use remark::{Announcement, Refusal};
pub use round::Round;
pub use seeds::{Falling, Hand, Origin, Seeds};
pub use settings::{Motion, Settings, Speed, Switch};
pub use sowing::{Frame, Gesture};
pub use stamp::Timestamp;
pub use tally::{Tally, TallyRow, Wins};
pub use transfer::BackupStatus;
