//! Keeping the computer at work on what is wanted: the review, or else the position on the board.

use super::Study;
use crate::engine::Analysis;
use crate::protocol::{Answer, Question, Reply, Topic};
use crate::rules::Pit;
use crate::study::{Effect, Message, Screen};

/// After this long the values hardly move, and a phone's battery would pay for it.
const ANALYSIS_MILLIS: u32 = 30_000;
/// Shared among a game's plies. By the clock, so that a review takes as long on any device.
const REVIEW_MILLIS: usize = 9000;
const PLY_MILLIS: [usize; 2] = [90, 250];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thinking {
    Idle,
    Analysing,
    Reviewing,
    /// About the position on the board.
    Done,
    Failed,
}

impl Study {
    pub fn shows_values(&self) -> bool {
        self.shows_values
    }

    pub fn thinking(&self) -> Thinking {
        self.thinking
    }

    /// Of the position on the board, unless it is hidden.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|_| self.wants_values())
    }

    /// The pit that the board marks.
    pub fn best_move(&self) -> Option<Pit> {
        let analysis = self.analysis().filter(|_| self.board.frame().is_none())?;
        analysis.best().map(|best| best.pit)
    }

    pub(super) fn let_computer_think(&mut self) {
        let pending = self.review.as_ref().and_then(|review| review.pending());
        let is_open = self.wants_values() && self.position().ending().is_none();
        let plies = self.review.as_ref().map_or(1, |review| review.progress()[1].max(1));
        let share = (REVIEW_MILLIS / plies).clamp(PLY_MILLIS[0], PLY_MILLIS[1]) as u32;
        let wanted = match pending {
            _ if self.screen != Some(Screen::Analysis) => None,
            Some(node) => Some((Thinking::Reviewing, node, share)),
            None => is_open.then_some((Thinking::Analysing, self.cursor, ANALYSIS_MILLIS)),
        };
        match wanted {
            Some((work, ..)) if self.thinking == work || self.thinking == Thinking::Failed => {}
            Some((Thinking::Analysing, ..)) if self.thinking == Thinking::Done => {}
            Some((work, node, millis)) => {
                (self.thinking, self.last_question) = (work, self.last_question.next());
                let (game, topic) = (self.subject.record.game_to(node), Topic::Analysis { millis });
                self.effects.push(Effect::Ask(Question::new(self.last_question, &game, topic, 0)));
            }
            None if self.is_at_work() => self.forget_question(),
            None => {}
        }
    }

    pub(super) fn forget_question(&mut self) {
        if self.is_at_work() {
            self.effects.push(Effect::StopThinking);
        }
        self.thinking = Thinking::Idle;
    }

    pub(super) fn hear(&mut self, reply: Option<Reply>) {
        match reply.filter(|_| self.is_at_work()) {
            Some(Reply::Answer { id, answer: Answer::Analysis { analysis, is_final } })
                if id == self.last_question =>
            {
                if self.thinking == Thinking::Reviewing {
                    return if is_final {
                        self.add_to_review(analysis)
                    };
                }
                self.analysis = Some(analysis);
                if is_final {
                    self.thinking = Thinking::Done;
                }
            }
            None if self.is_at_work() => {
                self.thinking = Thinking::Failed;
                self.say(Message::ComputerFailed);
            }
            _ => {}
        }
    }

    pub(super) fn read_best(&mut self) {
        let best = self.analysis().and_then(Analysis::best).cloned();
        self.say(best.map_or(Message::NoValueYet, Message::Best));
    }

    fn is_at_work(&self) -> bool {
        matches!(self.thinking, Thinking::Analysing | Thinking::Reviewing)
    }

    /// They would give away the move that is being looked for.
    fn wants_values(&self) -> bool {
        self.shows_values && !self.is_searching()
    }
}
