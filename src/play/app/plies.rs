//! Playing a ply, then showing it.

use std::collections::VecDeque;

use super::App;
use crate::play::{Effect, Frame, Motion, Remark, Tally, remark, sowing};
use crate::rules::{Pit, Rules};

/// A committed ply that is still being sown on screen. Nothing gives away its result until then.
#[derive(Clone, Debug)]
pub(super) struct Showing {
    /// The one on screen first.
    pub frames: VecDeque<Frame>,
    pub rules: Rules,
    pub headline: Remark,
    pub report: Vec<Remark>,
    pub tally_before: Tally,
}

impl App {
    pub(super) fn press(&mut self, pit: Pit) {
        if self.showing.is_some() {
            // The person has not seen the position yet: this press only skips to it.
            return self.finish_showing();
        }
        match self.round().check(pit) {
            Ok(()) => self.commit(pit),
            Err(refusal) => self.refuse(refusal),
        }
    }

    pub(super) fn commit(&mut self, pit: Pit) {
        let (board, seating) = (*self.round().position().board(), self.round().seating());
        let Ok(events) = self.profile.round.play(pit) else { return };
        let tally_before = self.profile.tally.clone();
        self.profile.tally.count(&mut self.profile.round);
        self.effects.push(Effect::Save);

        self.refusal = None;
        let mut frames = VecDeque::new();
        if seating.is_person(pit.side()) {
            self.news.clear();
        } else {
            frames.push_back(sowing::choice(board, pit));
        }
        if self.motion == Motion::Full {
            frames.extend(sowing::frames(board, &events));
        }
        let (headline, report) =
            (remark::sowing(pit, seating), remark::report(pit, &events, seating));
        let rules = self.round().rules();
        self.showing = Some(Showing { frames, rules, headline, report, tally_before });
        self.show_frame();
    }

    pub(super) fn next_frame(&mut self) {
        if let Some(showing) = &mut self.showing {
            showing.frames.pop_front();
            self.show_frame();
        }
    }

    fn show_frame(&mut self) {
        match self.frame() {
            Some(frame) => self.effects.push(Effect::WakeIn { millis: frame.millis }),
            None => self.finish_showing(),
        }
    }

    /// The ply is announced only now, so that “your turn” is true when it is heard.
    fn finish_showing(&mut self) {
        if let Some(Showing { report, .. }) = self.showing.take() {
            self.announce(report.clone());
            remark::append(&mut self.news, report);
        }
    }
}
