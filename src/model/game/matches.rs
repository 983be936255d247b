//! A match: a set number of games, which stops once one side cannot be caught.

use super::{Announcement, Seating};
use crate::rules::{Outcome, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// All the games of one match have the same serial.
    pub(in crate::model) serial: u32,
    pub(in crate::model) games: u8,
    /// A win is two halves and a draw one. South's come first.
    pub(in crate::model) half_points: [u8; 2],
}

impl Match {
    pub const LENGTHS: [u8; 2] = [3, 5];

    pub fn games(self) -> u8 {
        self.games
    }

    pub fn played(self) -> u8 {
        (self.half_points[0] + self.half_points[1]) / 2
    }

    pub fn half_points(self, side: Side) -> u8 {
        self.half_points[side as usize]
    }

    /// Counts one more game, if it has an outcome.
    #[must_use]
    pub fn after(mut self, outcome: Option<Outcome>) -> Match {
        match outcome {
            Some(Outcome::Win(side)) => self.half_points[side as usize] += 2,
            Some(Outcome::Draw) => self.half_points = self.half_points.map(|it| it + 1),
            None => {}
        }
        self
    }

    pub fn outcome(self) -> Option<Outcome> {
        let at_stake = 2 * self.games.saturating_sub(self.played());
        let is_safe =
            |side: &Side| self.half_points(*side) > self.half_points(side.other()) + at_stake;
        let winner = Side::BOTH.into_iter().find(is_safe);
        winner.map(Outcome::Win).or((at_stake == 0).then_some(Outcome::Draw))
    }

    /// Gives the result of the match, or else its score with the near side first.
    pub fn announcement(self, seating: Seating) -> Announcement {
        let near = seating.near_side();
        match self.outcome() {
            Some(Outcome::Win(side)) => Announcement::MatchWon {
                player: seating.player(side),
                half_points: [side, side.other()].map(|it| self.half_points(it)),
            },
            Some(Outcome::Draw) => Announcement::MatchDrawn { half_points: self.half_points(near) },
            None => Announcement::MatchScore(
                [near, near.other()].map(|it| (seating.player(it), self.half_points(it))),
            ),
        }
    }
}
