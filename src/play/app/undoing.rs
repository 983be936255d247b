//! Taking a turn back, and playing it again.

use super::App;
use crate::play::Remark;

impl App {
    pub(super) fn undo(&mut self) {
        if self.can_go_back() {
            return self.go_back();
        }
        let before = *self.round().position();
        match self.profile.round.undo() {
            Some(pit) => {
                let score = self.round().new_score(&before, self.round().position());
                self.jump(vec![Remark::Undone(pit.number())], score.into_iter().collect());
            }
            None => self.say(vec![Remark::NothingToUndo]),
        }
    }

    pub(super) fn redo(&mut self) {
        if !self.round().can_redo() {
            return self.say(vec![Remark::NothingToRedo]);
        }
        let first = self.round().game().moves().len();
        self.profile.round.redo();
        self.profile.file_if_over();
        self.jump(vec![Remark::Redone], self.round().account_since(first));
    }
}
