//! The lessons and the puzzles, checked against the rules and the solvers.

mod coach;
mod lessons;
mod puzzles;
mod strategy;
#[path = "../support/texts.rs"]
mod texts;

use awale::rules::{Pit, letters};
use awale::school::{Exercise, Feedback, ScriptStep};

/// Plays a move, and follows the script to its end. Returns the plies in it, and what it tells.
fn answer(exercise: &mut Exercise, pit: Pit) -> (String, Feedback) {
    exercise.answer(pit);
    let played = |step| if let ScriptStep::Play(pit) = step { Some(pit) } else { None };
    let follow_up: Vec<_> =
        std::iter::from_fn(|| exercise.next_step()).filter_map(played).collect();
    (letters(&follow_up), exercise.feedback().unwrap())
}
