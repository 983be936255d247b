use super::Journal;
use crate::school::Task;

/// The lessons and puzzles that are solved, and the journal of the person's training.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Ids that this build does not know are kept too, since another version may.
    pub(super) solved: Vec<String>,
    pub(in crate::model) journal: Journal,
}

impl Progress {
    pub fn has_solved(&self, task: Task) -> bool {
        let id = task.id();
        self.solved.iter().any(|it| *it == id)
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn is_empty(&self) -> bool {
        self.solved.is_empty() && self.journal.entries().is_empty()
    }

    pub fn solved_among(&self, tasks: &[Task]) -> usize {
        tasks.iter().filter(|&&task| self.has_solved(task)).count()
    }

    pub fn first_unsolved(&self, tasks: &[Task]) -> Option<Task> {
        tasks.iter().copied().find(|&task| !self.has_solved(task))
    }

    /// Adds what `other` has, but for what it had already at `base`.
    pub(super) fn merge_since(&mut self, base: &Progress, other: &Progress) {
        for id in other.solved.iter().filter(|id| !base.solved.contains(id)) {
            self.mark_solved(id);
        }
        for entry in other.journal.entries() {
            if base.journal.get(&entry.key) != Some(entry) {
                self.journal.merge(entry.clone());
            }
        }
    }

    pub(in crate::model) fn mark_solved(&mut self, id: &str) {
        if !self.solved.iter().any(|it| it == id) {
            self.solved.push(id.into());
        }
    }
}
