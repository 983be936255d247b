//! What the game asks of the engine: the computer's moves, and hints for the person.

use crate::model::context::Context;
use crate::model::game::{Announcement, Hint};
use crate::model::{Effect, Notice};
use crate::protocol::{Answer, QuestionId, Topic};
use crate::rules::Pit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Computer {
    turn: Turn,
    hint: Option<HintState>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum HintState {
    Awaited(QuestionId),
    Given(Hint),
    Failed,
}

impl Computer {
    pub fn new(seed: u32) -> Computer {
        Computer { turn: Turn::Idle, hint: None, seed }
    }

    pub fn hinted(&self) -> Option<Pit> {
        if let Some(HintState::Given(hint)) = self.hint { Some(hint.pit) } else { None }
    }

    pub fn hint_announcement(&self) -> Option<Announcement> {
        Some(match self.hint? {
            HintState::Awaited(_) => Announcement::SeekingHint,
            HintState::Given(hint) => Announcement::Hint(hint),
            HintState::Failed => Announcement::NoHint,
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
        match self.hint {
            Some(HintState::Awaited(_)) => {}
            Some(HintState::Given(_)) => self.announce_hint(cx),
            Some(HintState::Failed) | None => {
                self.hint = Some(HintState::Awaited(self.ask(Topic::Hint, cx)));
            }
        }
    }

    /// The answer is `None` if the engine has failed. The answer to an old question is dropped.
    pub fn hear(&mut self, answer: Option<(QuestionId, Answer)>, cx: &mut Context) {
        let is_for = |question| answer.as_ref().is_none_or(|&(id, _)| id == question);
        match (self.turn, self.hint) {
            (Turn::Thinking(id), _) if is_for(id) => self.hear_move(answer.map(|it| it.1), cx),
            (_, Some(HintState::Awaited(id))) if is_for(id) => {
                self.hear_hint(answer.map(|it| it.1), cx)
            }
            _ => {}
        }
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

    pub fn drop_hint(&mut self, cx: &mut Context) {
        if let Some(HintState::Awaited(_)) = self.hint.take() {
            cx.emit(Effect::StopEngine);
        }
    }

    /// Drops all that was asked about a position that is no longer on show.
    pub fn reset(&mut self, cx: &mut Context) {
        self.drop_hint(cx);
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
        self.hint = Some(hint.map_or(HintState::Failed, HintState::Given));
        self.announce_hint(cx);
    }

    fn announce_hint(&self, cx: &mut Context) {
        cx.announce(cx.profile().round().rules(), Vec::from_iter(self.hint_announcement()));
    }
}
