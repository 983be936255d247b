//! The computer's turn: asking for a move, and playing it only if it is still wanted.

use super::App;
use crate::play::{Effect, Notice};
use crate::protocol::{Question, Topic};
use crate::rules::Pit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Computer {
    Idle,
    Thinking,
    /// Its move waits for the ply before it to have been shown.
    Decided(Pit),
    Failed,
    /// The tab that made the last move will make the computer's.
    Elsewhere,
}

impl App {
    pub(super) fn let_computer_play(&mut self) {
        if let Computer::Decided(pit) = self.computer
            && self.showing.is_none()
        {
            self.computer = Computer::Idle;
            self.commit(pit);
        }
        if let Some(level) = self.round().computer_to_move()
            && self.computer == Computer::Idle
            && !self.is_away
        {
            self.computer = Computer::Thinking;
            self.ask(Topic::Move(level));
        }
    }

    pub(super) fn ask(&mut self, topic: Topic) {
        self.last_question = self.last_question.next();
        self.seed = self.seed.wrapping_add(1);
        let question = Question::new(self.last_question, self.round().game(), topic, self.seed);
        self.effects.push(Effect::Ask(question));
    }

    pub(super) fn hear(&mut self, pit: Pit) {
        if self.computer == Computer::Thinking {
            match self.round().position().check(pit) {
                Ok(()) => self.computer = Computer::Decided(pit),
                Err(_) => self.fail(),
            }
        }
    }

    pub(super) fn fail(&mut self) {
        self.computer = Computer::Failed;
        self.notify(Notice::ComputerFailed);
    }

    pub(super) fn reset_computer(&mut self) {
        if std::mem::replace(&mut self.computer, Computer::Idle) == Computer::Thinking {
            self.effects.push(Effect::StopThinking);
        }
        self.notices.retain(|notice| *notice != Notice::ComputerFailed);
    }
}
