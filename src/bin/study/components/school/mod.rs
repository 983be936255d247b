//! Lessons and puzzles: their lists, and one of them on the board.

mod exercise;
mod lists;

pub use exercise::Exercise;
pub use lists::{lessons, puzzles};
