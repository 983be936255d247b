//! Asking the computer for the person's best move.

use super::App;
use crate::play::{Announcement, Effect, Hint, Refusal};
use crate::protocol::Topic;
use crate::rules::Pit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hinting {
    Awaited,
    Given(Hint),
    Failed,
}

impl App {
    /// The pit to mark, until the position changes.
    pub fn hinted(&self) -> Option<Pit> {
        if let Some(Hinting::Given(hint)) = self.hinting { Some(hint.pit) } else { None }
    }

    pub fn can_hint(&self) -> bool {
        !self.round().is_over() && self.round().computer_to_move().is_none()
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.finish_showing();
        if !self.can_hint() {
            let mover = self.round().seating().player(self.round().position().turn());
            let over = self.round().is_over().then_some(Refusal::GameOver);
            return self.say(vec![Announcement::Refused(over.unwrap_or(Refusal::TurnOf(mover)))]);
        }
        (self.chosen, self.refusal) = (None, None);
        match self.hinting {
            Some(Hinting::Awaited) => {}
            Some(given @ Hinting::Given(_)) => self.tell_hint(given),
            Some(Hinting::Failed) | None => {
                self.hinting = Some(Hinting::Awaited);
                self.ask(Topic::Hint);
            }
        }
    }

    /// `None` if the computer has failed.
    pub(super) fn hear_hint(&mut self, answer: Option<(Pit, bool)>) {
        let hint = answer.and_then(|(pit, wins)| Hint::new(self.round().position(), pit, wins));
        if hint.is_some() {
            self.profile.round.helped = true;
            self.effects.push(Effect::Save);
        }
        self.tell_hint(hint.map_or(Hinting::Failed, Hinting::Given));
    }

    pub(super) fn drop_hint(&mut self) {
        if self.hinting.take() == Some(Hinting::Awaited) {
            self.effects.push(Effect::StopThinking);
        }
    }

    fn tell_hint(&mut self, hinting: Hinting) {
        self.hinting = Some(hinting);
        self.say(vec![hinting.announcement()]);
    }
}

impl Hinting {
    pub(super) fn announcement(self) -> Announcement {
        match self {
            Hinting::Awaited => Announcement::SeekingHint,
            Hinting::Given(hint) => Announcement::Hint(hint),
            Hinting::Failed => Announcement::NoHint,
        }
    }
}
