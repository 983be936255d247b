//! Defines the compact position that the search works on.

use super::games::{PackedGame, Ply};
use super::rank::{self, rank};
use super::rows::Rows;
use crate::rules::{Position, QUIET_LIMIT, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub rows: Rows,
    /// The mover's score minus the opponent's.
    pub lead: i32,
    /// The count of plies since the last capture, which is 0 under rules that do not limit it.
    pub quiet_plies: u8,
}

impl Node {
    pub fn of(position: &Position) -> Node {
        let score = |side| i32::from(position.board().score(side));
        Node {
            rows: Rows::of(position),
            lead: score(position.turn()) - score(position.turn().other()),
            quiet_plies: position.plies_left().map_or(0, |left| QUIET_LIMIT - left),
        }
    }

    #[inline]
    pub fn after<G: PackedGame>(&self, ply: &Ply) -> Node {
        Node {
            rows: ply.rows,
            lead: ply.for_mover(self.lead + i32::from(ply.gain)),
            quiet_plies: ply.quiet_plies::<G>(self.quiet_plies),
        }
    }

    /// Whether a side has scored more than half of all the seeds.
    #[inline]
    pub fn has_majority(&self) -> bool {
        self.lead.abs() > self.rows.seeds()
    }

    /// If the game is over, returns the final score of the side to move minus the other's. A
    /// node cannot tell a repetition, which only a `History` shows.
    #[inline]
    pub fn final_margin<G: PackedGame>(&self) -> Option<i32> {
        match G::RULES {
            Rules::Oware if self.has_majority() => Some(self.lead),
            Rules::Oware if self.quiet_plies >= QUIET_LIMIT => Some(self.margin_by_rows()),
            _ => G::sweep(self.rows).map(|swept| self.lead + swept),
        }
    }

    /// Returns the final margin if each side takes its own row now.
    #[inline]
    pub fn margin_by_rows(&self) -> i32 {
        self.lead + self.rows.surplus()
    }

    /// Returns a key that no other node has, so that a table never confuses two positions.
    #[inline]
    pub fn key(&self) -> u64 {
        let state = u64::from(self.lead as u8) << 8 | u64::from(self.quiet_plies);
        state << rank::BITS | rank(self.rows)
    }
}
