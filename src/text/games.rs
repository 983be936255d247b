//! How a kept game is listed.

use chrono::Datelike;

use super::{Text, tr};
use crate::model::game::{Seating, Summary, parse_date_tag};
use crate::rules::{Outcome, Side};

impl Text {
    /// Returns who played a game, then what, when and how it ended.
    pub fn summary(&self, summary: &Summary) -> (String, String) {
        let near = summary.seating.near_side();
        let [near, far] = [near, near.other()].map(|side| self.game_player(summary, side));
        let facts = [
            Some(self.variant_name(summary.variant)),
            summary.event.clone(),
            summary.date.as_deref().map(|tag| self.tagged_date(tag)),
            Some(tr!(self, "move-count", moves = summary.plies)),
            Some(self.game_result(summary)),
        ];
        let facts = self.list(facts.into_iter().flatten());
        (tr!(self, "game-players", near = near, far = far), tr!(self, "game-facts", facts = facts))
    }

    /// Labels the field that holds the name of a side's player.
    pub fn name_of(&self, side: Side) -> String {
        tr!(self, "name-of-side", side = side)
    }

    /// Returns the names of the months, from January.
    pub fn months(&self) -> [String; 12] {
        std::array::from_fn(|index| tr!(self, "month-name", month = index + 1))
    }

    /// Puts a record's date into words, unless its tag is not a whole date.
    pub fn tagged_date(&self, tag: &str) -> String {
        match parse_date_tag(tag) {
            Some(date) => {
                tr!(self, "date", day = date.day(), month = date.month(), year = date.year())
            }
            None => tag.into(),
        }
    }

    fn game_player(&self, summary: &Summary, side: Side) -> String {
        match (&summary.names[side as usize], summary.seating) {
            (Some(name), _) => tr!(self, "game-player-named", name = name, side = side),
            (None, Seating::Computer { person, .. }) if person == side => {
                tr!(self, "game-player-you", side = side)
            }
            (None, Seating::Computer { level, .. }) => {
                tr!(self, "game-player-computer", level = level.number(), side = side)
            }
            (None, _) => self.side_name(side),
        }
    }

    fn game_result(&self, summary: &Summary) -> String {
        let [south, north] = summary.scores;
        match (summary.outcome, &summary.stated_result) {
            (Some(Outcome::Win(side)), _) => tr!(
                self,
                "game-won",
                side = side,
                score = south.max(north),
                against = south.min(north)
            ),
            (Some(Outcome::Draw), _) => tr!(self, "game-drawn", score = south),
            (None, Some(result)) => tr!(self, "game-recorded-result", text = result),
            (None, None) => tr!(self, "game-unfinished", south = south, north = north),
        }
    }
}
