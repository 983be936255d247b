use super::{practice, skill, streak};
use crate::model::store::Progress;
use crate::rules::Rules;
use crate::school::{Task, daily_puzzles};

/// What a day has to offer in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Today {
    /// The day's puzzle comes before its easy one. Each comes with whether it is done.
    pub dailies: [(Task, bool); 2],
    /// Any daily puzzle of any game keeps the streak going.
    pub streak: u32,
    /// These are the mistakes that are due, from every game.
    pub mistakes: Vec<Task>,
    pub suggestion: Option<Task>,
}

impl Today {
    pub fn new(progress: &Progress, rules: Rules, day: u32) -> Today {
        let journal = progress.journal();
        // A puzzle that was solved on another day has yet to count for this one.
        let is_done = |task| progress.has_solved(task) && streak::has_day(journal, day);
        Today {
            dailies: daily_puzzles(rules, day).map(Task::Puzzle).map(|it| (it, is_done(it))),
            streak: streak::length(journal, day),
            mistakes: practice::due(journal, day).into_iter().map(Task::Own).collect(),
            suggestion: skill::suggestion(progress, rules),
        }
    }
}
