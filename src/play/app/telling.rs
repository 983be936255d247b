//! The status line, announcements and notices.

use super::App;
use crate::play::{Effect, Notice, Remark, StorageFault, remark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// Whose turn it is, the result, or the move being sown.
    pub headline: Vec<Remark>,
    pub details: Vec<Remark>,
}

impl App {
    pub fn status(&self) -> Status {
        let mut details = self.older_news.clone();
        if self.frames.is_empty() {
            details.extend(self.news.iter().copied().chain(remark::reason(self.round())));
            Status { headline: remark::prompt(self.round()), details }
        } else {
            Status { headline: self.news.iter().copied().take(1).collect(), details }
        }
    }

    pub(super) fn tell(&mut self, news: Vec<Remark>) {
        let mut message = news.clone();
        message.extend(remark::reason(self.round()));
        message.extend(remark::prompt(self.round()));
        self.effects.push(Effect::Announce(message));
        self.news = news;
        self.older_news.clear();
    }

    /// Spoken only: the eye can see that the button is off.
    pub(super) fn remark_in_passing(&mut self, remark: Remark) {
        self.effects.push(Effect::Announce(vec![remark]));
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
