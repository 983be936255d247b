//! Putting another game on the board, and keeping the one that was there.

use super::App;
use crate::play::{Notice, Opponent, Remark, Round, link};
use crate::rules::Variant;

impl App {
    pub(super) fn choose(&mut self, variant: Variant, opponent: Opponent) {
        if (variant, opponent) != (self.profile.variant(), self.profile.opponent()) {
            self.start(self.profile.round_with(variant, opponent));
        }
    }

    pub(super) fn start(&mut self, round: Round) {
        let keep_old = !self.round().is_untouched() && !self.round().is_over();
        self.switch_to(round, Remark::NewGame, keep_old);
    }

    pub(super) fn open_link(&mut self, fragment: &str) {
        match link::read(fragment, self.profile.opponent()) {
            Ok(round) => self.displace_with(round, Remark::LinkOpened),
            Err(error) => {
                self.forget_bad_link();
                self.notify(Notice::BadLink(error));
            }
        }
    }

    pub(super) fn bring_back(&mut self, index: usize) {
        if index < self.profile.set_aside.len() {
            let round = self.profile.set_aside.remove(index);
            self.displace_with(round, Remark::BroughtBack);
        }
    }

    /// The person did not ask to leave their game, so even a finished one is kept.
    fn displace_with(&mut self, round: Round, remark: fn(Variant) -> Remark) {
        let keep_old = !self.round().is_untouched() || !self.round().game().moves().is_empty();
        self.switch_to(round, remark, keep_old);
    }

    fn switch_to(&mut self, round: Round, remark: fn(Variant) -> Remark, keep_old: bool) {
        self.profile.switch_to(round, keep_old);
        self.forget_bad_link();
        let mut news = vec![remark(self.profile.variant())];
        news.extend(keep_old.then_some(Remark::SetAside));
        self.jump(news);
    }

    fn forget_bad_link(&mut self) {
        self.notices.retain(|notice| !matches!(notice, Notice::BadLink(_)));
    }
}
