//! The words of matches, clocks, stopped games and games by link.

use super::{Text, tr};
use crate::model::game::{LinkTurn, Match, Player, StaleLink, TimeControl, TurnNote};
use crate::rules::{Rules, Stop, Variant};

impl Text {
    /// Says which game of a match is on the board. Mangala calls each a set.
    pub fn match_game(&self, rules: Rules, series: Match) -> String {
        tr!(self, "match-game", rules = rules, number = series.played() + 1, games = series.games())
    }

    pub fn match_length(&self, rules: Rules, games: Option<u8>) -> String {
        tr!(self, "match-length", rules = rules, games = games.unwrap_or(1))
    }

    pub fn next_game(&self, rules: Rules) -> String {
        tr!(self, "next-game", rules = rules)
    }

    pub fn time_control(&self, control: TimeControl) -> String {
        tr!(self, "time-control", minutes = control.seconds[0] / 60, increment = control.increment)
    }

    pub fn time_left(&self, player: Player, seconds: u32) -> String {
        tr!(self, "time-left", player = player, minutes = seconds / 60, seconds = seconds % 60)
    }

    /// Labels the field that holds a player's time.
    pub fn minutes_of(&self, player: Player) -> String {
        tr!(self, "minutes-of", player = player)
    }

    /// Labels the button by which a player resigns.
    pub fn resigns(&self, player: Player) -> String {
        tr!(self, "resigns", player = player)
    }

    /// Says what stopping now would do. The scores are those after the count, the near side's first.
    pub fn count_question(&self, rules: Rules, scores: [(Player, u8); 2]) -> String {
        let [near, far] =
            scores.map(|(player, score)| tr!(self, "player-score", player = player, score = score));
        tr!(self, "count-question", rules = rules, near = near, far = far)
    }

    pub fn count_title(&self, rules: Rules) -> String {
        tr!(self, "count-title", rules = rules)
    }

    /// Returns the line of text that goes with a link.
    pub fn turn_note(&self, note: TurnNote, variant: Variant) -> String {
        let kind = match note {
            TurnNote::Invitation => "invitation",
            TurnNote::Turn => "turn",
            TurnNote::LastMove => "last-move",
            TurnNote::Resignation => "resignation",
        };
        tr!(self, "turn-note", kind = kind, game = self.variant_name(variant))
    }

    pub(super) fn link_turn(&self, turn: LinkTurn) -> String {
        match turn {
            LinkTurn::Yours => tr!(self, "link-turn-yours"),
            LinkTurn::ToSend => tr!(self, "link-turn-to-send"),
            LinkTurn::Theirs => tr!(self, "link-turn-theirs"),
        }
    }

    pub(super) fn stale_link(&self, why: StaleLink) -> String {
        match why {
            StaleLink::Own => tr!(self, "notice-own-link"),
            StaleLink::OpenedBefore => tr!(self, "notice-link-opened-before"),
            StaleLink::Old => tr!(self, "notice-old-link"),
        }
    }

    pub(super) fn stop_reason(&self, stop: Stop) -> String {
        match stop {
            Stop::Resignation(_) => tr!(self, "by-resignation"),
            Stop::Timeout(_) => tr!(self, "on-time"),
            Stop::Agreement => tr!(self, "by-agreement"),
        }
    }
}

/// Writes half points as in `1½`.
pub fn points(half_points: u8) -> String {
    match (half_points / 2, half_points % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    }
}
