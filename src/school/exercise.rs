//! An attempt at a lesson or a puzzle. Each move is judged at once, and its consequences are queued
//! as a script for the board to play.

use std::collections::VecDeque;

use super::{Goal, PUPIL, Task, WrongMove};
use crate::rules::{Game, Pit, Place, Preview};

/// A wrong move stays on the board this long, so that the pupil sees what it did. Its explanation
/// remains after the move is taken back.
const BEFORE_TAKING_BACK_MILLIS: u32 = 3000;
/// This pause separates a move that is played for the pupil from the move before it.
const BEFORE_PUPILS_MOVE_MILLIS: u32 = 900;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    task: Task,
    /// The game holds only the pupil's right moves so far, and the replies to them.
    game: Game,
    is_over: bool,
    script: VecDeque<ScriptStep>,
    feedback: Option<Feedback>,
}

/// One step of the script, which is taken once the board has finished sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptStep {
    Play(Pit),
    Pause {
        millis: u32,
    },
    GiveFeedback(Feedback),
    /// The board goes back to the position of [`Exercise::game`].
    TakeBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// The move was right, and this goal remains to be reached.
    OnTrack(Goal),
    Solved,
    Missed(WrongMove),
    /// The solution has been played.
    Shown,
    /// A puzzle's first hint tells only where the right move's sowing ends.
    Clue(Place),
    Answer(Pit),
}

impl Exercise {
    pub fn new(task: Task) -> Exercise {
        let game = Game::new(task.start());
        Exercise { task, game, is_over: false, script: VecDeque::new(), feedback: None }
    }

    pub fn task(&self) -> Task {
        self.task
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns the latest feedback, which the pupil's next move clears.
    pub fn feedback(&self) -> Option<Feedback> {
        self.feedback
    }

    /// Returns whether the exercise is waiting for the pupil's move.
    pub fn awaits_move(&self) -> bool {
        !self.is_over && self.script.is_empty()
    }

    /// Returns whether the task is solved or revealed, and the script has been played to its end.
    pub fn is_finished(&self) -> bool {
        self.is_over && self.script.is_empty()
    }

    /// Returns whether a wrong move has been explained and is still on the board.
    pub fn is_taking_back(&self) -> bool {
        matches!(self.feedback, Some(Feedback::Missed(_))) && !self.script.is_empty()
    }

    /// Returns whether the plies that refute a wrong move have yet to be played to their end.
    pub fn is_refuting(&self) -> bool {
        self.is_taking_back() && self.script.len() > 1
    }

    /// Judges a move that the board has already played, and returns whether it solves the task.
    pub fn answer(&mut self, pit: Pit) -> bool {
        let Some(judgement) = self.task.judge(self.game.moves(), pit) else { return false };
        self.feedback = None;
        if let Some(miss) = judgement.miss {
            self.plan(&judgement.follow_up, Feedback::Missed(miss));
            self.queue(&judgement.refutation);
            self.script.extend([
                ScriptStep::Pause { millis: BEFORE_TAKING_BACK_MILLIS },
                ScriptStep::TakeBack,
            ]);
            return false;
        }
        self.plan(
            &judgement.follow_up,
            judgement.goal_left.map_or(Feedback::Solved, Feedback::OnTrack),
        );
        self.accept([pit].into_iter().chain(judgement.follow_up));
        self.is_over = judgement.goal_left.is_none();
        self.is_over
    }

    /// Queues a hint. A puzzle's first hint does not name the pit, so the pupil still has to count.
    pub fn hint(&mut self) {
        let Some(pit) =
            self.awaits_move().then(|| self.task.right_move(self.game.moves())).flatten()
        else {
            return;
        };
        let has_clue = matches!(self.feedback, Some(Feedback::Clue(_) | Feedback::Answer(_)));
        let clue = Preview::of(self.game.position(), pit)
            .filter(|_| !has_clue && matches!(self.task, Task::Puzzle(_)))
            .map(|ply| Feedback::Clue(ply.landing));
        self.script.push_back(ScriptStep::GiveFeedback(clue.unwrap_or(Feedback::Answer(pit))));
    }

    /// Queues the whole solution. The exercise must still be at its starting position.
    pub fn reveal(&mut self) {
        let solution = self.task.solution();
        self.plan(&solution, Feedback::Shown);
        self.accept(solution);
        self.is_over = true;
    }

    /// Skips the rest of the script. The caller must then set the board to [`Exercise::game`].
    pub fn skip_script(&mut self) {
        while self.next_step().is_some() {}
    }

    pub fn next_step(&mut self) -> Option<ScriptStep> {
        let step = self.script.pop_front()?;
        if let ScriptStep::GiveFeedback(feedback) = step {
            self.feedback = Some(feedback);
        }
        Some(step)
    }

    fn accept(&mut self, plies: impl IntoIterator<Item = Pit>) {
        let played = plies.into_iter().try_for_each(|pit| self.game.play(pit));
        debug_assert!(played.is_ok());
    }

    fn plan(&mut self, plies: &[Pit], then: Feedback) {
        self.queue(plies);
        self.script.push_back(ScriptStep::GiveFeedback(then));
    }

    fn queue(&mut self, plies: &[Pit]) {
        for &pit in plies {
            let pause = ScriptStep::Pause { millis: BEFORE_PUPILS_MOVE_MILLIS };
            self.script.extend((pit.side() == PUPIL).then_some(pause));
            self.script.push_back(ScriptStep::Play(pit));
        }
    }
}
