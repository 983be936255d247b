//! Taking a turn back, and playing it again.

use super::App;
use crate::play::Announcement;

impl App {
    pub(super) fn undo(&mut self) {
        if self.can_go_back() {
            return self.go_back();
        }
        let before = *self.round().position();
        match self.profile.round.undo() {
            Some(pit) => {
                let score = self.round().new_score(&before, self.round().position());
                self.jump(vec![Announcement::Undone(pit.number())], score.into_iter().collect());
            }
            None => self.say(vec![Announcement::NothingToUndo]),
        }
    }

    pub(super) fn redo(&mut self) {
        if !self.round().can_redo() {
            return self.say(vec![Announcement::NothingToRedo]);
        }
        let first = self.round().game().moves().len();
        self.profile.round.redo();
        self.profile.file_if_over();
        self.jump(vec![Announcement::Redone], self.round().account_since(first));
    }
}
