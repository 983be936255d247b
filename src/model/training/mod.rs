//! What leads a person from one day's play to the next. Each part keeps its counts in the profile's
//! journal, under keys of its own.

pub mod practice;
pub mod skill;
pub mod streak;
mod today;

pub use today::Today;
