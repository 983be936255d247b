//! What the game asks of the engine: the computer's moves, hints, and its answer to an offer to stop.

use crate::model::context::Context;
use crate::model::game::{Announcement, Hint};
use crate::model::{Effect, Notice};
use crate::protocol::{Answer, QuestionId, Topic};
use crate::rules::{Pit, Position, Stop};

/// The computer weighs an offer for as long as level 6 thinks of a move.
const OFFER_MILLIS: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Computer {
    turn: Turn,
    request: Option<Request>,
    /// Each question takes the next seed.
    seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Turn {
    Idle,
    Thinking(QuestionId),
    /// The move waits until the ply before it has been shown.
    Decided(Pit),
    Failed,
    /// The tab that made the last move will make the computer's.
    InOtherTab,
}

/// What the person has asked for in this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Request {
    HintAwaited(QuestionId),
    HintGiven(Hint),
    HintFailed,
    OfferAwaited(QuestionId),
    OfferDeclined,
    OfferFailed,
}

/// The computer agrees to stop and count.
pub struct Agreed;

impl Computer {
    pub fn new(seed: u32) -> Computer {
        Computer { turn: Turn::Idle, request: None, seed }
    }

    pub fn hinted(&self) -> Option<Pit> {
        if let Some(Request::HintGiven(hint)) = self.request { Some(hint.pit) } else { None }
    }

    /// Says what has come of the person's request.
    pub fn reply(&self) -> Option<Announcement> {
        Some(match self.request? {
            Request::HintAwaited(_) => Announcement::SeekingHint,
            Request::HintGiven(hint) => Announcement::Hint(hint),
            Request::HintFailed => Announcement::NoHint,
            Request::OfferAwaited(_) => Announcement::WeighingOffer,
            Request::OfferDeclined => Announcement::OfferDeclined,
            Request::OfferFailed => Announcement::OfferUnanswered,
        })
    }

    pub fn ask_for_move_if_due(&mut self, cx: &mut Context) {
        let round = cx.profile().round();
        if let Some(level) = round.seating().computer_to_move(round.position())
            && self.turn == Turn::Idle
        {
            self.turn = Turn::Thinking(self.ask(Topic::Move(level), cx));
        }
    }

    pub fn take_move(&mut self) -> Option<Pit> {
        let Turn::Decided(pit) = self.turn else { return None };
        self.turn = Turn::Idle;
        Some(pit)
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        match self.request {
            Some(Request::HintAwaited(_)) => {}
            Some(Request::HintGiven(_)) => self.announce_reply(cx),
            _ => self.request = Some(Request::HintAwaited(self.ask(Topic::Hint, cx))),
        }
    }

    /// It must be the person's turn.
    pub fn offer_to_count(&mut self, cx: &mut Context) {
        let topic = Topic::Analysis { millis: OFFER_MILLIS };
        self.request = Some(Request::OfferAwaited(self.ask(topic, cx)));
    }

    /// The answer is `None` if the engine has failed. The answer to an old question is dropped.
    pub fn hear(
        &mut self,
        answer: Option<(QuestionId, Answer)>,
        cx: &mut Context,
    ) -> Option<Agreed> {
        let (question, answer) = answer.unzip();
        let is_for = |id| question.is_none_or(|it| it == id);
        match (self.turn, self.request) {
            (Turn::Thinking(id), _) if is_for(id) => self.hear_move(answer, cx),
            (_, Some(Request::HintAwaited(id))) if is_for(id) => self.hear_hint(answer, cx),
            (_, Some(Request::OfferAwaited(id))) if is_for(id) => {
                return self.hear_offer(answer, cx);
            }
            _ => {}
        }
        None
    }

    pub fn retry(&mut self) {
        if self.turn == Turn::Failed {
            self.turn = Turn::Idle;
        }
    }

    pub fn leave_to_other_tab(&mut self) {
        self.turn = Turn::InOtherTab;
    }

    pub fn take_over_from_other_tab(&mut self) {
        if self.turn == Turn::InOtherTab {
            self.turn = Turn::Idle;
        }
    }

    pub fn drop_request(&mut self, cx: &mut Context) {
        if let Some(Request::HintAwaited(_) | Request::OfferAwaited(_)) = self.request.take() {
            cx.emit(Effect::StopEngine);
        }
    }

    /// Drops all that was asked about a position that is no longer on show.
    pub fn reset(&mut self, cx: &mut Context) {
        self.drop_request(cx);
        if let Turn::Thinking(_) = std::mem::replace(&mut self.turn, Turn::Idle) {
            cx.emit(Effect::StopEngine);
        }
        cx.remove_notices(|notice| *notice == Notice::ComputerFailed);
    }

    fn ask(&mut self, topic: Topic, cx: &mut Context) -> QuestionId {
        self.seed = self.seed.wrapping_add(1);
        let profile = cx.profile().clone();
        cx.ask_engine(profile.round().game(), topic, self.seed)
    }

    fn hear_move(&mut self, answer: Option<Answer>, cx: &mut Context) {
        match answer {
            Some(Answer::Move(pit)) if cx.profile().round().position().check(pit).is_ok() => {
                self.turn = Turn::Decided(pit);
            }
            _ => {
                self.turn = Turn::Failed;
                cx.notify(Notice::ComputerFailed);
            }
        }
    }

    fn hear_hint(&mut self, answer: Option<Answer>, cx: &mut Context) {
        let hint = match answer {
            Some(Answer::Hint { pit, is_proven_win }) => {
                Hint::new(cx.profile().round().game(), pit, is_proven_win)
            }
            _ => None,
        };
        if hint.is_some() {
            cx.edit_profile().edit_round().helped = true;
        }
        self.request = Some(hint.map_or(Request::HintFailed, Request::HintGiven));
        self.announce_reply(cx);
    }

    fn hear_offer(&mut self, answer: Option<Answer>, cx: &mut Context) -> Option<Agreed> {
        let best = match &answer {
            Some(Answer::Analysis { is_final: false, .. }) => return None,
            Some(Answer::Analysis { analysis, .. }) => analysis.best(),
            _ => None,
        };
        let counted = counted_tenths(cx.profile().round().position());
        // An estimate is good to a seed at best, so less than half of one counts for nothing.
        if best.is_some_and(|best| counted < best.tenths + 5) {
            self.request = None;
            return Some(Agreed);
        }
        self.request =
            Some(if best.is_some() { Request::OfferDeclined } else { Request::OfferFailed });
        self.announce_reply(cx);
        None
    }

    fn announce_reply(&self, cx: &mut Context) {
        cx.announce(cx.profile().round().rules(), Vec::from_iter(self.reply()));
    }
}

/// Returns the margin that a count would give the side to move, in tenths of a seed.
fn counted_tenths(position: &Position) -> i16 {
    let counted = position.stopped(Stop::Agreement, &mut |_| {});
    let score = |side| i16::from(counted.board().score(side));
    let margin = score(position.turn()) - score(position.turn().other());
    if counted.is_decided_by_scores() { 10 * margin } else { 0 }
}
