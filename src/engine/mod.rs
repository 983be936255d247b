//! The computer player. It knows the rules, and has no clock: the caller decides when time is up.

mod evaluate;
mod level;
mod search;
mod table;
mod thinker;

pub use level::Level;
pub use thinker::Thinker;
