//! The lessons and the puzzles, checked against the rules and the solvers.

mod lessons;
mod puzzles;

use awale::rules::{Pit, letters};
use awale::school::{Beat, Exercise, Feedback};

/// Plays a move, and follows the script to its end. Returns the plies in it, and what it tells.
fn answer(exercise: &mut Exercise, pit: Pit) -> (String, Feedback) {
    exercise.answer(pit);
    let played = |beat| if let Beat::Play(pit) = beat { Some(pit) } else { None };
    let sequel: Vec<_> = std::iter::from_fn(|| exercise.next_beat()).filter_map(played).collect();
    (letters(&sequel), exercise.feedback().unwrap())
}
