//! A lesson or a puzzle, for the code that treats both alike.

use super::{Goal, Lesson, Puzzle, PuzzleState, Solver, WrongMove, lessons, puzzles};
use crate::rules::{Pit, RuleSet, Rules, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Lesson(&'static Lesson),
    Puzzle(&'static Puzzle),
}

/// The result of judging the pupil's move.
pub(super) struct Judgement {
    /// These plies are played automatically after the move.
    pub follow_up: Vec<Pit>,
    pub miss: Option<WrongMove>,
    /// This goal remains after the sequel, if the move was right and there is more to find.
    pub goal_left: Option<Goal>,
}

impl Task {
    pub fn lessons(rules: impl Into<RuleSet>) -> Vec<Task> {
        lessons(rules).iter().map(Task::Lesson).collect()
    }

    pub fn puzzles(rules: Rules) -> Vec<Task> {
        puzzles(rules).iter().map(Task::Puzzle).collect()
    }

    /// Returns the id under which saves record the task.
    pub fn id(self) -> &'static str {
        match self {
            Task::Lesson(lesson) => lesson.id,
            Task::Puzzle(puzzle) => &puzzle.id,
        }
    }

    pub fn start(self) -> Setup {
        match self {
            Task::Lesson(lesson) => lesson.start(),
            Task::Puzzle(puzzle) => puzzle.start,
        }
    }

    pub fn rules(self) -> Rules {
        self.start().variant().rules()
    }

    pub fn rule_set(self) -> RuleSet {
        self.start().variant().rule_set()
    }

    /// Returns the list of lessons or puzzles that the task belongs to.
    pub fn series(self) -> Vec<Task> {
        match self {
            Task::Lesson(_) => Task::lessons(self.rule_set()),
            Task::Puzzle(_) => Task::puzzles(self.rules()),
        }
    }

    /// Returns the task's place in its series, counting from 1.
    pub fn number(self) -> usize {
        self.series().iter().take_while(|&&other| other != self).count() + 1
    }

    pub fn previous(self) -> Option<Task> {
        self.series().get(self.number().checked_sub(2)?).copied()
    }

    pub fn next(self) -> Option<Task> {
        self.series().get(self.number()).copied()
    }

    pub fn solution(self) -> Vec<Pit> {
        match self {
            Task::Lesson(lesson) => {
                let line = |pit| Some([vec![pit], lesson.judge(pit)?.follow_up].concat());
                lesson.answer().and_then(line).unwrap_or_default()
            }
            Task::Puzzle(puzzle) => puzzle.solution.clone(),
        }
    }

    /// Returns the move that the pupil has to find after the moves in `played`.
    pub(super) fn right_move(self, played: &[Pit]) -> Option<Pit> {
        match self {
            Task::Lesson(lesson) => lesson.answer(),
            Task::Puzzle(puzzle) => Solver::default().best_move(&follow(puzzle.state(), played)?),
        }
    }

    /// Judges a move that follows those in `played`, or returns `None` if it is illegal.
    pub(super) fn judge(self, played: &[Pit], pit: Pit) -> Option<Judgement> {
        let before = match self {
            Task::Lesson(lesson) => return lesson.judge(pit),
            Task::Puzzle(puzzle) => follow(puzzle.state(), played)?,
        };
        let (state, mut solver) = (before.after(pit)?, Solver::default());
        let follow_up = solver.line(&state, |it| !it.is_pupils_turn());
        let end = follow(state, &follow_up)?;
        let miss = (!solver.proves(&state)).then(|| WrongMove::in_puzzle(&before, pit, &end));
        let goal_left = Some(end.goal).filter(|_| miss.is_none() && end.result().is_none());
        Some(Judgement { follow_up, miss, goal_left })
    }
}

fn follow(state: PuzzleState, moves: &[Pit]) -> Option<PuzzleState> {
    moves.iter().try_fold(state, |state, &pit| state.after(pit))
}
