//! Playing a ply, then showing it.

use super::App;
use crate::play::{Effect, Motion, Remark, remark, sowing};
use crate::rules::{Event, Pit, Position};

impl App {
    pub(super) fn press(&mut self, pit: Pit) {
        if !self.frames.is_empty() {
            // The person has not seen the position yet: this press only skips to it.
            self.frames.clear();
            return;
        }
        match self.round().check(pit) {
            Ok(()) => self.commit(pit),
            Err(refusal) => self.tell(vec![Remark::Refused(refusal)]),
        }
    }

    pub(super) fn commit(&mut self, pit: Pit) {
        let before = *self.round().position();
        let seating = self.round().seating();
        if self.profile.round.play(pit).is_err() {
            return;
        }
        self.profile.tally.count(&mut self.profile.round);
        self.effects.push(Effect::Save);

        let events = events_of(&before, pit);
        let by_computer = !seating.is_person(pit.side());
        let answered = std::mem::take(&mut self.news);
        self.tell(remark::report(pit, &events, seating));
        if by_computer {
            self.older_news = answered;
            self.frames.push_back(sowing::choice(*before.board(), pit));
        }
        if self.motion == Motion::Full {
            self.frames.extend(sowing::frames(*before.board(), &events));
        }
        self.wait_for_frame();
    }

    pub(super) fn wait_for_frame(&mut self) {
        self.effects
            .extend(self.frames.front().map(|frame| Effect::WakeIn { millis: frame.millis }));
    }
}

fn events_of(position: &Position, pit: Pit) -> Vec<Event> {
    let mut events = Vec::new();
    // An illegal move has no events.
    let _ = position.play_with_events(pit, |event| events.push(event));
    events
}
