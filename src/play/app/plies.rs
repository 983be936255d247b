//! Playing a ply, then showing it.

use std::collections::VecDeque;

use super::App;
use crate::play::{
    Announcement, Cue, Effect, Frame, Switch, Tally, Timer, Timestamp, remark, sowing,
};
use crate::rules::{Pit, Rules};

/// A committed ply that is still being sown on screen. Nothing gives away its result until then.
#[derive(Clone, Debug)]
pub(super) struct Showing {
    /// The one on screen first.
    pub frames: VecDeque<Frame>,
    pub rules: Rules,
    pub headline: Announcement,
    /// For the status line.
    pub report: Vec<Announcement>,
    /// For a listener.
    pub account: Vec<Announcement>,
    pub tally_before: Tally,
}

impl App {
    pub(super) fn commit(&mut self, pit: Pit) {
        let (seating, speed) = (self.round().seating(), self.speed());
        let Ok(events) = self.profile.round.play(pit) else { return };
        let tally_before = self.profile.tally.clone();
        self.profile.tally.count(&mut self.profile.round);
        if self.round().stamp == Timestamp::default() && seating.is_person(pit.side()) {
            self.profile.round.stamp = self.now;
        }
        self.profile.file_if_over();
        self.drop_hint();
        self.effects.push(Effect::Save);

        self.refusal = None;
        self.answer.clear();
        let mut frames = VecDeque::new();
        if seating.is_person(pit.side()) {
            self.news.clear();
            self.left_behind = false;
            self.cue(Cue::Lift);
        } else {
            frames.push_back(sowing::choice(&self.seeds, pit, speed));
        }
        frames.extend(sowing::frames(&mut self.seeds, &events, speed));
        let (headline, report) =
            (remark::sowing(pit, seating), remark::report(pit, &events, seating));
        let round = self.round();
        let (rules, account) = (round.rules(), round.describe_ply(round.game().moves().len() - 1));
        self.showing = Some(Showing { frames, rules, headline, report, account, tally_before });
        self.show_frame();
    }

    pub(super) fn next_frame(&mut self) {
        let Some(Showing { frames, .. }) = &mut self.showing else { return };
        if frames.len() == 1 {
            return self.finish_showing();
        }
        if let Some(cue) = frames.pop_front().and_then(|frame| frame.cue()) {
            self.cue(cue);
        }
        self.show_frame();
    }

    /// The ply is announced only now, so that “your turn” is true when it is heard.
    pub(super) fn finish_showing(&mut self) {
        let Some(Showing { frames, report, account, .. }) = self.showing.take() else { return };
        // One cue stands for all that are left.
        let end = self.round().is_over().then_some(Cue::End);
        if let Some(cue) = frames.iter().filter_map(Frame::cue).chain(end).max() {
            self.cue(cue);
        }
        self.effects.extend(end.map(|_| Effect::Persist));
        self.answer.clear();
        self.announce_ply(account);
        remark::append(&mut self.news, report);
    }

    fn show_frame(&mut self) {
        match self.frame().map_or(0, |frame| frame.millis) {
            0 => self.finish_showing(),
            millis => self.effects.push(Effect::WakeIn { timer: Timer::Frame, millis }),
        }
    }

    fn cue(&mut self, cue: Cue) {
        if self.settings().is_on(Switch::Sounds) {
            self.effects.push(Effect::Sound(cue));
        }
        if self.settings().is_on(Switch::Vibration) {
            self.effects.push(Effect::Vibrate(cue));
        }
    }
}
