//! Making way for the study, and doing what it asks.

use super::App;
use crate::play::{Announcement, Effect, Notice, Order};

impl App {
    /// The game waits while the study has the screen.
    pub(super) fn set_away(&mut self, is_away: bool) {
        self.is_away = is_away;
        self.notices.retain(|notice| *notice != Notice::NoStudy);
        if is_away {
            // Nobody is looking at this board, so its ply is not announced.
            self.showing = None;
            self.news.clear();
            self.drop_hint();
            self.reset_computer();
        }
    }

    pub(super) fn obey(&mut self, order: Order) {
        match order {
            Order::Start(round) => self.displace_with(round, Announcement::NewGame),
            Order::Resume(round) if round.key() == self.round().key() => {}
            Order::Resume(round) => {
                let key = round.key();
                self.forget(&key);
                self.displace_with(round, Announcement::BroughtBack);
                self.effects.push(Effect::Unfile(key));
            }
            Order::Rename(named) => {
                let key = named.key();
                for round in self.profile.rounds_mut().filter(|round| round.key() == key) {
                    round.names.clone_from(&named.names);
                }
                self.effects.push(Effect::Save);
            }
            Order::Forget(key) => {
                self.forget(&key);
                self.effects.push(Effect::Save);
            }
            Order::NoteSolved(id) => {
                self.profile.note_solved(id);
                self.effects.push(Effect::Save);
            }
        }
    }

    fn forget(&mut self, key: &str) {
        (self.left_behind, self.browsing_rules) = (false, false);
        self.profile.set_aside.retain(|round| round.key() != key);
        self.profile.unfiled.retain(|kept| kept.round.key() != key);
    }
}
