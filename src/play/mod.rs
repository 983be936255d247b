//! The app's state, and what each action does to it. It knows no DOM, clock, storage or wording:
//! the page carries out its effects.

mod action;
mod app;
mod language;
mod link;
mod opponent;
mod profile;
mod remark;
mod round;
pub mod save;
mod sowing;
mod tally;

pub use action::{Action, Effect, Notice, StorageFault};
pub use app::{App, Status};
pub use language::Language;
pub use link::{LinkError, is_link};
pub use opponent::{Opponent, Player, Seating};
pub use profile::{Profile, SET_ASIDE_LIMIT};
pub use remark::{Refusal, Remark};
pub use round::Round;
pub use sowing::{Frame, Motion};
pub use tally::{Record, Tally, Wins};
