//! The status line, announcements and notices.

use super::App;
use crate::play::{Effect, Notice, Refusal, Remark, StorageFault, remark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// Whose turn it is, the result, or the move being sown.
    pub headline: Vec<Remark>,
    pub news: Vec<Remark>,
    /// Why the game ended.
    pub reason: Option<Remark>,
}

impl App {
    pub fn status(&self) -> Status {
        let news = self.news.clone();
        if let Some(showing) = &self.showing {
            // Seeds that leave by themselves need their reason at once.
            let news = remark::reason(self.round())
                .filter(|_| self.is_sweeping())
                .map_or(news, |it| vec![it]);
            return Status { headline: vec![showing.headline.clone()], news, reason: None };
        }
        let mut headline = remark::prompt(self.round());
        headline.extend(self.refusal.map(Remark::Refused));
        Status { headline, news, reason: remark::reason(self.round()) }
    }

    /// Speaks these remarks, then how the game stands.
    pub(super) fn announce(&mut self, mut remarks: Vec<Remark>) {
        remarks.extend(remark::reason(self.round()));
        remarks.extend(remark::prompt(self.round()));
        self.effects.push(Effect::Announce(self.round().rules(), remarks));
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.refusal = Some(refusal);
        self.announce(vec![Remark::Refused(refusal)]);
    }

    /// Spoken only: the eye can see that the button is off.
    pub(super) fn remark_in_passing(&mut self, remark: Remark) {
        self.effects.push(Effect::Announce(self.round().rules(), vec![remark]));
    }

    /// A fault is told when it begins, not at every move that it lasts.
    pub(super) fn note_storage(&mut self, result: Result<(), StorageFault>) {
        let earlier = std::mem::replace(&mut self.storage_fault, result.err());
        match result {
            Ok(()) => self.notices.retain(|it| *it != Notice::Storage(StorageFault::CannotSave)),
            Err(fault) if earlier != Some(fault) => self.notify(Notice::Storage(fault)),
            Err(_) => {}
        }
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.effects.push(Effect::AnnounceNotice(notice.clone()));
            self.notices.push(notice);
        }
    }
}
