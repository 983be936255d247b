//! Putting another game on the board, and keeping the one that was there.

use super::App;
use crate::play::{Announcement, Notice, Opponent, Round, link};
use crate::rules::Variant;

impl App {
    pub(super) fn choose_variant(&mut self, variant: Variant) {
        if variant == self.profile.variant() {
            return;
        }
        // Arrow keys choose each option that they pass. Coming back finds the game as it was.
        let browsing = self.browsing_rules && self.round().is_untouched();
        let left = self.profile.set_aside.first().map(Round::variant);
        if browsing && left == Some(variant) {
            let round = self.take_set_aside(0);
            self.switch_to(round, Announcement::BroughtBack, false);
        } else {
            let browsing = browsing || self.round().is_in_progress();
            self.start(self.profile.round_with(variant, self.profile.opponent()));
            self.browsing_rules = browsing;
        }
    }

    pub(super) fn choose_opponent(&mut self, opponent: Opponent) {
        if opponent == self.profile.opponent() {
            return;
        }
        if self.round().is_in_progress() {
            self.profile.round.change_opponent(opponent);
            self.jump(vec![Announcement::NewOpponent(opponent)], Vec::new());
        } else {
            self.start(self.profile.round_with(self.profile.variant(), opponent));
        }
    }

    pub(super) fn start(&mut self, round: Round) {
        self.switch_to(round, Announcement::NewGame, self.round().is_in_progress());
    }

    pub(super) fn open_link(&mut self, fragment: &str) {
        match link::read(fragment, self.profile.opponent()) {
            Ok(round) => {
                self.displace_with(Round { stamp: self.now, ..round }, Announcement::LinkOpened)
            }
            Err(error) => {
                self.forget_bad_link();
                self.notify(Notice::BadLink(error));
            }
        }
    }

    pub(super) fn bring_back(&mut self, index: usize) {
        if index < self.profile.set_aside.len() {
            let round = self.take_set_aside(index);
            self.displace_with(round, Announcement::BroughtBack);
        }
    }

    /// Undoes the leaving of a game. An untouched one that followed it is not worth keeping.
    pub(super) fn go_back(&mut self) {
        let round = self.take_set_aside(0);
        self.switch_to(round, Announcement::BroughtBack, !self.round().is_untouched());
    }

    fn take_set_aside(&mut self, index: usize) -> Round {
        self.left_behind = false;
        self.profile.set_aside.remove(index)
    }

    /// Opening a game is not giving up the other, so even a finished one is kept.
    pub(super) fn displace_with(&mut self, round: Round, remark: fn(Variant) -> Announcement) {
        self.switch_to(round, remark, !self.round().is_blank());
    }

    fn switch_to(&mut self, round: Round, remark: fn(Variant) -> Announcement, keep_old: bool) {
        self.profile.switch_to(round, keep_old);
        self.browsing_rules = false;
        self.left_behind |= keep_old;
        self.forget_bad_link();
        let mut news = vec![remark(self.profile.variant())];
        news.extend(keep_old.then_some(Announcement::SetAside));
        self.jump(news, Vec::new());
    }

    fn forget_bad_link(&mut self) {
        self.notices.retain(|notice| !matches!(notice, Notice::BadLink(_)));
    }
}
