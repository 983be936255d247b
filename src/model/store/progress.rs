use crate::school::Task;

/// The lessons and puzzles that are solved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Ids that this build does not know are kept too, since another version may.
    pub(super) solved: Vec<String>,
}

impl Progress {
    pub fn has_solved(&self, task: Task) -> bool {
        self.solved.iter().any(|id| id == task.id())
    }

    pub fn solved_count(&self) -> usize {
        self.solved.len()
    }

    pub fn solved_among(&self, tasks: &[Task]) -> usize {
        tasks.iter().filter(|&&task| self.has_solved(task)).count()
    }

    pub fn first_unsolved(&self, tasks: &[Task]) -> Option<Task> {
        tasks.iter().copied().find(|&task| !self.has_solved(task))
    }

    pub(in crate::model) fn mark_solved(&mut self, id: &str) {
        if !self.solved.iter().any(|it| it == id) {
            self.solved.push(id.into());
        }
    }
}
