//! How hard a puzzle the person is ready for, in each game.
//!
//! The count goes up a step for a puzzle that is solved without help, and down a step for any other.

use crate::model::game::Timestamp;
use crate::model::store::{Journal, Progress};
use crate::rules::Rules;
use crate::school::{Grade, Puzzle, Task, puzzles};

const STEPS_A_GRADE: u32 = 3;

/// Solving a harder puzzle leads straight to its grade. Failing at one, or solving an easier one, says
/// nothing new.
pub fn note_try(journal: &mut Journal, puzzle: &Puzzle, is_clean: bool, now: Timestamp) {
    let (key, first) = (key(puzzle.rules()), first_step(puzzle.grade()));
    let (steps, top) = (journal.count(&key), first_step(Grade::FiveOrMore) + STEPS_A_GRADE - 1);
    let next = match is_clean {
        true if steps < first + STEPS_A_GRADE => (steps + 1).clamp(first, top),
        false if steps >= first => steps.saturating_sub(1),
        _ => steps,
    };
    journal.set(key, next, now);
}

/// Returns the first open puzzle of the person's grade or a harder one, or else the hardest that is open.
pub fn suggestion(progress: &Progress, rules: Rules) -> Option<Task> {
    let steps = progress.journal().count(&key(rules));
    let mut open = puzzles(rules).iter().filter(|&it| !progress.has_solved(Task::Puzzle(it)));
    let fitting = open.clone().find(|it| steps < first_step(it.grade()) + STEPS_A_GRADE);
    fitting.or_else(|| open.next_back()).map(Task::Puzzle)
}

fn first_step(grade: Grade) -> u32 {
    (grade as u32 - 1) * STEPS_A_GRADE
}

fn key(rules: Rules) -> String {
    format!("skill/{}", rules.code())
}
