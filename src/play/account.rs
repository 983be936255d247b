//! Everything about a ply that the eye gets from the board, for someone who listens.

use super::{Announcement, Player, Preview, Round};
use crate::rules::{Pit, Place, Position};

/// Where a sowing ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Store,
    /// A pit's number, in the sower's row.
    OwnPit(u8),
    /// A pit's number, in this other player's row.
    Across(Player, u8),
}

/// The pits that a capture emptied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CapturedPits {
    /// The one where the sowing ended.
    LastPit,
    /// That one, and the one across from it.
    FacingPits,
    /// The numbers of several, from that one backwards.
    Run(Vec<u8>),
}

impl Round {
    /// Who played which pit, where it ended, what it took, and the score if it changed.
    /// Plies are counted from 0.
    pub fn describe_ply(&self, ply: usize) -> Vec<Announcement> {
        let (pit, positions) = (self.game.moves()[ply], self.game.positions());
        let (before, after) = (&positions[ply], &positions[ply + 1]);
        let Some(Preview { landing, taken, captured, grand_slam, .. }) = Preview::of(before, pit)
        else {
            return Vec::new();
        };
        let mut account = vec![Announcement::Sown {
            player: self.seating.player(pit.side()),
            pit_number: pit.number(),
            seeds: before.board().seeds(pit),
            landing: self.landing(pit, landing),
        }];
        account.extend(haul(&taken).map(|haul| Announcement::Captured { seeds: captured, haul }));
        account.extend(grand_slam.then_some(Announcement::GrandSlam));
        account.extend(self.new_score(before, after));
        account
    }

    /// The last ply, with the extra turns that led up to it.
    pub(super) fn last_turn(&self) -> Vec<Announcement> {
        let moves = self.game.moves();
        let Some(last) = moves.last() else { return vec![Announcement::NoMoveYet] };
        let first = moves.iter().rposition(|pit| pit.side() != last.side()).map_or(0, |it| it + 1);
        self.account_since(first)
    }

    /// The plies from this one on, with one score for them all.
    pub(super) fn account_since(&self, first: usize) -> Vec<Announcement> {
        let mut turn: Vec<_> =
            (first..self.game.moves().len()).flat_map(|ply| self.describe_ply(ply)).collect();
        turn.retain(|remark| !matches!(remark, Announcement::Score(_)));
        turn.extend(self.new_score(&self.game.positions()[first], self.position()));
        turn
    }

    pub fn score(&self, position: &Position) -> Announcement {
        let near = self.seating.near_side();
        let score = |side| (self.seating.player(side), position.board().score(side));
        Announcement::Score([near, near.other()].map(score))
    }

    /// The final score is left to the result.
    pub(super) fn new_score(&self, before: &Position, after: &Position) -> Option<Announcement> {
        Some(self.score(after)).filter(|it| *it != self.score(before) && after.ending().is_none())
    }

    fn landing(&self, sown: Pit, place: Place) -> Landing {
        match place {
            Place::Store(_) => Landing::Store,
            Place::Pit(pit) if pit.side() == sown.side() => Landing::OwnPit(pit.number()),
            Place::Pit(pit) => Landing::Across(self.seating.player(pit.side()), pit.number()),
        }
    }
}

fn haul(taken: &[Pit]) -> Option<CapturedPits> {
    Some(match taken {
        [] => return None,
        [_] => CapturedPits::LastPit,
        [one, other] if one.side() != other.side() => CapturedPits::FacingPits,
        run => CapturedPits::Run(run.iter().map(|pit| pit.number()).collect()),
    })
}
