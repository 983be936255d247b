//! Lessons and puzzles: what each asks, and how a move is judged. This module knows nothing of the
//! board on screen, the clock or the wording. The pupil always plays South.

mod course;
mod exercise;
mod goal;
mod lesson;
mod miss;
mod puzzle;
mod solver;
mod task;

pub use course::{Topic, lessons};
pub use exercise::{Beat, Exercise, Feedback};
pub use goal::{Goal, Prize, Quest};
pub use lesson::{Aim, Lesson};
pub use miss::Miss;
pub use puzzle::{Grade, Puzzle, daily_puzzle, puzzles};
pub use solver::Solver;
pub use task::Task;

use crate::rules::Side;

pub const PUPIL: Side = Side::South;
