//! A task in hand. Each move is judged at once, and what follows is a script for the board.

use std::collections::VecDeque;

use super::{Goal, Miss, PUPIL, Task};
use crate::rules::{Game, Pit, Place, Preview};

/// Long enough to see what a wrong move did. Its explanation stays after that.
const BEFORE_TAKING_BACK_MILLIS: u32 = 3000;
/// A move that is played for the pupil must not run into the one before.
const BEFORE_PUPILS_MOVE_MILLIS: u32 = 900;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    task: Task,
    /// The right moves so far, and their replies.
    game: Game,
    is_over: bool,
    script: VecDeque<Beat>,
    feedback: Option<Feedback>,
}

/// One thing for the board to do, once it has finished sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    Play(Pit),
    Pause {
        millis: u32,
    },
    Tell(Feedback),
    /// Back to [`Exercise::game`].
    TakeBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// The move was right, and this is left to do.
    OnTrack(Goal),
    Solved,
    Missed(Miss),
    /// The solution has been played.
    Shown,
    /// A puzzle's first hint: where the sowing to find ends.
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

    /// The latest, until the next move.
    pub fn feedback(&self) -> Option<Feedback> {
        self.feedback
    }

    /// Whether it waits for the pupil's move.
    pub fn is_asking(&self) -> bool {
        !self.is_over && self.script.is_empty()
    }

    /// It is solved or shown, and the board has nothing left to do.
    pub fn is_finished(&self) -> bool {
        self.is_over && self.script.is_empty()
    }

    /// A wrong move has been explained, and is still on the board.
    pub fn is_taking_back(&self) -> bool {
        self.script.front() == Some(&Beat::TakeBack)
    }

    /// The board has played this move. Returns whether that solves the task.
    pub fn answer(&mut self, pit: Pit) -> bool {
        let Some(ruling) = self.task.judge(self.game.moves(), pit) else { return false };
        self.feedback = None;
        if let Some(miss) = ruling.miss {
            self.plan(&ruling.sequel, Feedback::Missed(miss));
            self.script.extend([Beat::Pause { millis: BEFORE_TAKING_BACK_MILLIS }, Beat::TakeBack]);
            return false;
        }
        self.plan(&ruling.sequel, ruling.goal_left.map_or(Feedback::Solved, Feedback::OnTrack));
        self.accept([pit].into_iter().chain(ruling.sequel));
        self.is_over = ruling.goal_left.is_none();
        self.is_over
    }

    /// A puzzle's first hint leaves the counting to the pupil.
    pub fn hint(&mut self) {
        let Some(pit) = self.is_asking().then(|| self.task.key(self.game.moves())).flatten() else {
            return;
        };
        let has_clue = matches!(self.feedback, Some(Feedback::Clue(_) | Feedback::Answer(_)));
        let clue = Preview::of(self.game.position(), pit)
            .filter(|_| !has_clue && matches!(self.task, Task::Puzzle(_)))
            .map(|ply| Feedback::Clue(ply.landing));
        self.script.push_back(Beat::Tell(clue.unwrap_or(Feedback::Answer(pit))));
    }

    /// For an exercise that is still at its start.
    pub fn reveal(&mut self) {
        let solution = self.task.solution();
        self.plan(&solution, Feedback::Shown);
        self.accept(solution);
        self.is_over = true;
    }

    /// Goes to the end of the script at once, for a board that is set to [`Exercise::game`].
    pub fn settle(&mut self) {
        while self.next_beat().is_some() {}
    }

    pub fn next_beat(&mut self) -> Option<Beat> {
        let beat = self.script.pop_front()?;
        if let Beat::Tell(feedback) = beat {
            self.feedback = Some(feedback);
        }
        Some(beat)
    }

    fn accept(&mut self, plies: impl IntoIterator<Item = Pit>) {
        let played = plies.into_iter().try_for_each(|pit| self.game.play(pit));
        debug_assert!(played.is_ok());
    }

    fn plan(&mut self, plies: &[Pit], then: Feedback) {
        for &pit in plies {
            let pause = Beat::Pause { millis: BEFORE_PUPILS_MOVE_MILLIS };
            self.script.extend((pit.side() == PUPIL).then_some(pause));
            self.script.push_back(Beat::Play(pit));
        }
        self.script.push_back(Beat::Tell(then));
    }
}
