//! The study's state: analysis, review, kept games, setting up, importing, and the lesson or puzzle in
//! hand. Like `play`, it knows no DOM, clock or wording. It reaches storage through an
//! [`Archive`](crate::play::Archive).

mod action;
mod date;
mod desk;
mod draft;
mod register;
mod review;
mod search;
mod shelf;
mod subject;

pub use action::{Action, Effect, Message, Screen, Step};
pub use date::Date;
pub use desk::{Attempt, Study, Thinking, Verdict};
pub use draft::{Draft, DraftError, Field};
pub use review::{Mistake, Phase, Review};
pub use search::Search;
pub use shelf::{Entry, GameList};
pub use subject::{AnalysedGame, Summary};
