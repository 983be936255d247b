//! The words that stand for a diagram of the rules.

use super::{Text, tr};
use crate::model::game::{Announcement, Commentary, Seating};
use crate::model::store::Verbosity;
use crate::rules::{Game, Side};

impl Text {
    /// Describes the ply that leads from one game to the other, and the rows on either side of it.
    pub fn diagram(&self, before: &Game, after: &Game) -> String {
        let rules = after.position().rules();
        let words = |facts: &[Announcement]| self.announcements(rules, Verbosity::Full, facts);
        let [before, after] = [before, after].map(|game| Commentary::new(game, Seating::Exercise));
        let [rows_before, rows_after] =
            [before, after].map(|it| words(&Side::BOTH.map(|side| it.row(side))));
        let ply = words(&after.describe_ply_just_played());
        tr!(self, "diagram-in-words", before = rows_before, ply = ply, after = rows_after)
    }
}
