//! The words of lessons and puzzles. They load with the study's.

use super::Entry;
use crate::play::{Player, Seating};
use crate::rules::{Pit, Place, Rules};
use crate::school::{Aim, Feedback, Goal, Grade, Miss, Prize, Task, Topic};

/// A fixed piece of the lessons' and puzzles' interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Screens,
    LessonsPurpose,
    PuzzlesPurpose,
    Begin,
    GoOn,
    /// Said of a lesson, then of a puzzle.
    Done,
    Solved,
    /// What a goal leaves unsaid.
    GainIsNet,
    SweepCounts,
    ExtraTurnsAreFree,

    WellDone,
    CourseDone,
    /// A lesson's board lies, but the game's stands on an upright screen.
    Upright,
    /// After a lesson's solution.
    ThatWasIt,
    PuzzleSolved,
    /// Why a goal is reached, since the game may not be over.
    HasMajority,
    DrawHeld,
    TakenBack,
    Revealing,

    Solution,
    Restart,
    Next,
    Skip,
    PlayGame,
    Keys,
}

/// Where a method takes the rules, they choose between seeds and stones.
pub trait SchoolBook {
    fn sign(&self, sign: Sign) -> &'static str;
    /// A lesson's title, then its rule.
    fn topic(&self, topic: Topic) -> Entry;
    fn aim(&self, rules: Rules, aim: Aim) -> String;
    fn goal(&self, rules: Rules, goal: Goal) -> String;
    /// After a right move.
    fn goal_left(&self, rules: Rules, goal: Goal) -> String;
    fn miss(&self, rules: Rules, miss: Miss) -> String;
    fn clue(&self, rules: Rules, landing: Place) -> String;
    fn answer(&self, pit: Pit) -> String;
    fn solution(&self, moves: &[Pit]) -> String;
    fn grade(&self, grade: Grade) -> &'static str;
    fn lesson_title(&self, number: usize, of: usize, title: &str) -> String;
    fn puzzle_name(&self, number: usize) -> String;
    /// Such as `3 of 24`.
    fn share(&self, done: usize, all: usize) -> String;

    fn task_title(&self, task: Task) -> String {
        match task {
            Task::Lesson(it) => {
                self.lesson_title(task.number(), task.series().len(), self.topic(it.topic).0)
            }
            Task::Puzzle(it) => {
                format!("{} ({})", self.puzzle_name(task.number()), self.grade(it.grade()))
            }
        }
    }

    /// What must be known to answer.
    fn explanation(&self, task: Task) -> String {
        let puzzle = match task {
            Task::Lesson(lesson) => return self.topic(lesson.topic).1.into(),
            Task::Puzzle(puzzle) => puzzle,
        };
        let counting = match puzzle.goal.prize {
            Prize::Gain(_) => (puzzle.goal.turns > 1).then_some(Sign::GainIsNet),
            Prize::Win | Prize::Draw => Some(Sign::SweepCounts),
        };
        let extra_turns = puzzle.rules().has_stores().then_some(Sign::ExtraTurnsAreFree);
        self.signs([counting, extra_turns])
    }

    fn question(&self, task: Task) -> String {
        match task {
            Task::Lesson(lesson) => self.aim(task.rules(), lesson.aim),
            Task::Puzzle(puzzle) => self.goal(task.rules(), puzzle.goal),
        }
    }

    /// Its paragraphs, each with whether it is the question. A lesson gives its rule first.
    fn statement(&self, task: Task) -> Vec<(String, bool)> {
        let mut paragraphs = vec![(self.question(task), true), (self.explanation(task), false)];
        paragraphs.retain(|(words, _)| !words.is_empty());
        if matches!(task, Task::Lesson(_)) {
            paragraphs.reverse();
        }
        paragraphs
    }

    fn feedback(&self, task: Task, feedback: Feedback) -> String {
        match feedback {
            Feedback::OnTrack(goal) => self.goal_left(task.rules(), goal),
            Feedback::Solved => self.signs(praise(task)),
            Feedback::Missed(miss) => self.miss(task.rules(), miss),
            Feedback::Shown if matches!(task, Task::Lesson(_)) => self.sign(Sign::ThatWasIt).into(),
            Feedback::Shown => self.solution(&task.solution()),
            Feedback::Clue(landing) => self.clue(task.rules(), landing),
            Feedback::Answer(pit) => self.answer(pit),
        }
    }

    fn signs(&self, signs: [Option<Sign>; 2]) -> String {
        signs.into_iter().flatten().map(|sign| self.sign(sign)).collect::<Vec<_>>().join(" ")
    }
}

/// Such as `you 6 then 5, the computer 2, you 1`.
pub(super) fn spell_out(moves: &[Pit], name: fn(Player) -> &'static str, then: &str) -> String {
    let turn = |plies: &[Pit]| {
        let numbers: Vec<_> = plies.iter().map(|pit| pit.number().to_string()).collect();
        format!("{} {}", name(Seating::Exercise.player(plies[0].side())), numbers.join(then))
    };
    moves.chunk_by(|one, next| one.side() == next.side()).map(turn).collect::<Vec<_>>().join(", ")
}

fn praise(task: Task) -> [Option<Sign>; 2] {
    let Task::Puzzle(puzzle) = task else {
        return [Some(Sign::WellDone), task.next().is_none().then_some(Sign::CourseDone)];
    };
    let reason = match puzzle.goal.prize {
        Prize::Gain(_) => None,
        Prize::Win => Some(Sign::HasMajority),
        Prize::Draw => Some(Sign::DrawHeld),
    };
    [Some(Sign::PuzzleSolved), reason]
}
