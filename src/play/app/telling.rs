//! The status line, announcements, readings and notices.

use super::{App, Showing};
use crate::play::{Announcement, Effect, Notice, ReadOut, Refusal, Verbosity, remark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// Whose turn it is, the result, or the move being sown.
    pub headline: Announcement,
    /// What has just happened, or the answer to a reading.
    pub news: Vec<Announcement>,
    /// What came of a press that played nothing, or the hint, or else what the mover must know.
    pub pressing: Vec<Announcement>,
    /// Why the game ended.
    pub reason: Option<Announcement>,
}

impl App {
    pub fn status(&self) -> Status {
        let round = self.round();
        let news = if self.answer.is_empty() { &self.news } else { &self.answer }.clone();
        if let Some(Showing { headline, .. }) = &self.showing {
            // Seeds that leave by themselves need their reason at once.
            let reason = remark::reason(round).filter(|_| self.is_sweeping());
            let news = reason.map_or(news, |it| vec![it]);
            return Status { headline: headline.clone(), news, pressing: Vec::new(), reason: None };
        }
        let pressing = match (self.refusal, self.chosen) {
            // The result and its reason say it already.
            (Some(Refusal::GameOver), _) => Vec::new(),
            // It stands alone: it often repeats a warning.
            (Some(refusal), _) => vec![Announcement::Refused(refusal)],
            (None, Some(pit)) => {
                vec![Announcement::Chosen(pit.number()), Announcement::PressToConfirm]
            }
            (None, None) => {
                self.hinting.map_or_else(|| remark::warnings(round), |it| vec![it.announcement()])
            }
        };
        Status { headline: round.standing(), news, pressing, reason: remark::reason(round) }
    }

    /// To the last reading, while it holds.
    pub fn answer(&self) -> &[Announcement] {
        &self.answer
    }

    /// Speaks a ply's account, then how the game stands.
    pub(super) fn announce_ply(&mut self, account: Vec<Announcement>) {
        let mut prompt = self.round().prompt();
        if let ([Announcement::Sown { player, .. }, ..], [Announcement::Turn(next), ..]) =
            (&*account, &*prompt)
            && player == next
        {
            prompt[0] = Announcement::PlaysAgain(*player);
        }
        self.say([account, prompt].concat());
    }

    /// One message, in the wording that the person has set.
    pub(super) fn say(&mut self, remarks: Vec<Announcement>) {
        let wording = self.settings().wording();
        self.effects.push(Effect::Announce(self.round().rules(), wording, remarks));
    }

    /// Always in full, which gives the details that a brief announcement left out.
    pub(super) fn read(&mut self, reading: ReadOut) {
        if reading == ReadOut::LastMove && self.showing.is_some() {
            // Its announcement is still to come, and is the answer.
            return self.finish_showing();
        }
        let (round, own) = (self.round(), self.own_side());
        self.answer = match reading {
            ReadOut::OwnRow => vec![round.row(own)],
            ReadOut::OtherRow => vec![round.row(own.other())],
            ReadOut::Score => vec![round.score(round.position())],
            ReadOut::LastMove => round.last_turn(),
        };
        let mut remarks = self.answer.clone();
        if reading == ReadOut::LastMove {
            // The status line shows this already.
            remarks.extend(self.round().prompt());
        }
        self.effects.push(Effect::Announce(self.round().rules(), Verbosity::Full, remarks));
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.effects.push(Effect::AnnounceNotice(notice.clone()));
            self.notices.push(notice);
        }
    }
}
