//! Running a review, and trying again where a mistake was made.

use std::rc::Rc;

use super::{Study, Thinking};
use crate::engine::Analysis;
use crate::rules::Pit;
use crate::study::{Message, Mistake, Review};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub mistake: Mistake,
    /// `None` until a move is made.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is the best move, or as good.
    Found(Pit),
    /// By so many tenths of a seed.
    FallsShort(Pit, i16),
    Shown(Pit),
}

impl Study {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_deref()
    }

    pub fn attempt(&self) -> Option<Attempt> {
        self.attempt
    }

    /// The person is looking for a better move, or has yet to find it.
    pub fn is_searching(&self) -> bool {
        self.attempt.is_some_and(|it| matches!(it.verdict, None | Some(Verdict::FallsShort(..))))
    }

    pub(super) fn is_reviewing(&self) -> bool {
        self.review().is_some_and(|review| !review.is_done())
    }

    pub(super) fn start_review(&mut self) {
        let review = Review::new(&self.subject.record);
        if review.is_done() {
            return self.tell([Message::NothingToReview]);
        }
        (self.review, self.attempt) = (Some(review.into()), None);
        self.forget_question();
        self.say(Message::Reviewing);
    }

    pub(super) fn cancel_review(&mut self) {
        if self.is_reviewing() {
            self.review = None;
            self.forget_question();
            self.say(Message::ReviewCancelled);
        }
    }

    pub(super) fn add_to_review(&mut self, analysis: Analysis) {
        self.thinking = Thinking::Idle;
        let Some(review) = self.review.as_mut().map(Rc::make_mut) else { return };
        if review.pending() == Some(self.cursor) {
            self.analysis = Some(analysis.clone());
        }
        review.add(analysis);
        if review.is_done() {
            let mistakes = review.mistakes().count();
            self.say(Message::Reviewed { mistakes });
        }
    }

    pub(super) fn see_mistake(&mut self, ply: usize) {
        if let Some(mistake) = self.go_to_mistake(ply) {
            self.say(Message::Mistake(mistake));
            self.say(Message::Better(mistake.better));
        }
    }

    pub(super) fn retry(&mut self, ply: usize) {
        if let Some(mistake) = self.go_to_mistake(ply) {
            self.attempt = Some(Attempt { mistake, verdict: None });
            self.say(Message::FindBetter(mistake));
        }
    }

    pub(super) fn show_solution(&mut self) {
        let Some(mistake) = self.attempt.and_then(|it| self.go_to_mistake(it.mistake.ply)) else {
            return;
        };
        self.sow(mistake.better);
        self.conclude(mistake, Verdict::Shown(mistake.better));
    }

    /// A move has been made. Any after the first is free analysis.
    pub(super) fn judge(&mut self, pit: Pit) {
        if let Some((Attempt { mistake, verdict: None }, review)) =
            self.attempt.take().zip(self.review())
        {
            let shortfall = review.shortfall(mistake.ply, pit);
            let verdict = shortfall.map_or(Verdict::Found(pit), |it| Verdict::FallsShort(pit, it));
            self.conclude(mistake, verdict);
        }
    }

    fn conclude(&mut self, mistake: Mistake, verdict: Verdict) {
        self.attempt = Some(Attempt { mistake, verdict: Some(verdict) });
        self.say(Message::Verdict(verdict));
    }

    fn go_to_mistake(&mut self, ply: usize) -> Option<Mistake> {
        let review = self.review()?;
        let (mistake, node) = (review.mistake(ply)?, review.node(ply));
        self.go_to(node);
        Some(mistake)
    }
}
