//! Keeping the engine at work on what is wanted: the review, or else the position on the board.

use std::rc::Rc;

use super::{Cursor, Review};
use crate::engine::Analysis;
use crate::model::context::Context;
use crate::model::game::AnalysedGame;
use crate::model::{Effect, Message};
use crate::protocol::{Answer, QuestionId, Topic};
use crate::record::NodeId;

/// After this long the values hardly move, and a phone's battery would pay for more.
const POSITION_MILLIS: u32 = 30_000;
/// A game's plies share this time, so that a review takes as long on any device.
const REVIEW_MILLIS: usize = 9000;
const SHORTEST_PLY_MILLIS: usize = 90;
const LONGEST_PLY_MILLIS: usize = 250;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluator {
    shows_values: bool,
    /// These are the values of the position on the board.
    values: Option<Analysis>,
    review: Option<Rc<Review>>,
    status: EngineStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineStatus {
    Idle,
    Analysing(QuestionId),
    Reviewing(QuestionId),
    /// The engine has finished with the position on the board.
    Done,
    Failed,
    /// The review has stopped, and a retry takes it up where it was.
    ReviewFailed,
}

impl EngineStatus {
    pub fn has_failed(self) -> bool {
        matches!(self, EngineStatus::Failed | EngineStatus::ReviewFailed)
    }
}

impl Default for Evaluator {
    fn default() -> Evaluator {
        Evaluator { shows_values: true, values: None, review: None, status: EngineStatus::Idle }
    }
}

impl Evaluator {
    pub fn shows_values(&self) -> bool {
        self.shows_values
    }

    pub fn show_values(&mut self, is_on: bool) {
        self.shows_values = is_on;
    }

    pub fn values(&self) -> Option<&Analysis> {
        self.values.as_ref().filter(|_| self.shows_values)
    }

    pub fn review(&self) -> Option<&Rc<Review>> {
        self.review.as_ref()
    }

    pub fn status(&self) -> EngineStatus {
        self.status
    }

    pub fn start_review(&mut self, game: &AnalysedGame, cx: &mut Context) {
        let review = Review::new(game);
        if review.is_done() {
            return cx.show_messages([Message::NothingToReview]);
        }
        self.review = Some(review.into());
        self.stop(cx);
        cx.say(Message::Reviewing);
    }

    pub fn cancel_review(&mut self, cx: &mut Context) {
        if self.review.take_if(|review| !review.is_done()).is_some() {
            self.stop(cx);
            cx.say(Message::ReviewCancelled);
        }
    }

    /// The board has moved to another position. A review goes on meanwhile.
    pub fn move_to(&mut self, node: NodeId, cx: &mut Context) {
        self.values = self.review().and_then(|review| review.analysis_at(node)).cloned();
        if self.review().is_none_or(|review| review.is_done()) {
            self.stop(cx);
        }
    }

    /// Drops the question that is under way, and forgets a failure.
    pub fn stop(&mut self, cx: &mut Context) {
        if self.question().is_some() {
            cx.emit(Effect::StopEngine);
        }
        self.status = EngineStatus::Idle;
    }

    /// Asks the next question, or stops one that is no longer wanted.
    pub fn keep_busy(&mut self, cursor: &Cursor, hides_values: bool, cx: &mut Context) {
        let wants_values =
            self.shows_values && !hides_values && cursor.position().ending().is_none();
        let pending = self.review().and_then(|it| Some((it.pending()?, it.plies())));
        let mut ask = |node, millis| {
            cx.ask_engine(&cursor.record().game_to(node), Topic::Analysis { millis }, 0)
        };
        match (pending, self.status) {
            (Some(_), EngineStatus::Reviewing(_) | EngineStatus::ReviewFailed) => {}
            (Some((node, plies)), _) => {
                let share = (REVIEW_MILLIS / plies).clamp(SHORTEST_PLY_MILLIS, LONGEST_PLY_MILLIS);
                self.status = EngineStatus::Reviewing(ask(node, share as u32));
            }
            (None, EngineStatus::Idle) if wants_values => {
                self.status = EngineStatus::Analysing(ask(cursor.node(), POSITION_MILLIS));
            }
            (None, EngineStatus::Analysing(_)) if !wants_values => self.stop(cx),
            (None, _) => {}
        }
    }

    /// The answer is `None` if the engine has failed. The board shows the node `shown`.
    pub fn hear(&mut self, answer: Option<(QuestionId, Answer)>, shown: NodeId, cx: &mut Context) {
        let Some(question) = self.question() else { return };
        match answer {
            Some((id, Answer::Analysis { analysis, is_final })) if id == question => {
                if self.status == EngineStatus::Analysing(id) {
                    self.values = Some(analysis);
                    self.status = if is_final { EngineStatus::Done } else { self.status };
                } else if is_final {
                    self.add_to_review(analysis, shown, cx);
                }
            }
            Some(_) => {}
            None => {
                self.status = match self.status {
                    EngineStatus::Reviewing(_) => EngineStatus::ReviewFailed,
                    _ => EngineStatus::Failed,
                };
                cx.say(Message::ComputerFailed);
            }
        }
    }

    fn question(&self) -> Option<QuestionId> {
        match self.status {
            EngineStatus::Analysing(id) | EngineStatus::Reviewing(id) => Some(id),
            _ => None,
        }
    }

    fn add_to_review(&mut self, analysis: Analysis, shown: NodeId, cx: &mut Context) {
        self.status = EngineStatus::Idle;
        let Some(review) = self.review.as_mut().map(Rc::make_mut) else { return };
        if review.pending() == Some(shown) {
            self.values = Some(analysis.clone());
        }
        review.add(analysis);
        if review.is_done() {
            cx.say(Message::Reviewed { mistakes: review.mistakes().count() });
        }
    }
}
