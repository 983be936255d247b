use super::{Goal, PUPIL, Prize, Quest};
use crate::rules::{Outcome, Pit, Place, Position, Preview, Rules};

/// Why a move is not the one that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The sowing ends elsewhere than was asked.
    OtherPit,
    NotInStore,
    /// The extra turn cannot earn another.
    OneTurn,
    /// It takes only so many.
    TooFew(u8),
    GrandSlam,
    InStore,
    /// Oware takes nothing there.
    OwnRow,
    /// Nor does Kalah, there.
    OtherRow,
    /// Oware: the last pit now holds so many.
    NotTwoOrThree(u8),
    /// Mangala, likewise.
    Odd(u8),
    NotEmpty,
    NothingFacing,
    NotWon,
    /// The opponent has answered with a capture.
    Exposed,
    /// A puzzle's goal can no longer be reached in time.
    OutOfReach,
    /// The last turn ends so many seeds short of a gain.
    Short(u8),
    /// The game is over, and the opponent has won it.
    Lost,
}

impl Miss {
    /// Why a move fails. `end` is what is left after the defence's reply.
    pub(super) fn in_puzzle(before: &Quest, pit: Pit, end: &Quest) -> Miss {
        let needs_one_move = before.successors().any(|(_, next)| next.result() == Some(true));
        match (end.goal, Preview::of(&before.position, pit)) {
            _ if end.position.outcome() == Some(Outcome::Win(PUPIL.other())) => Miss::Lost,
            (Goal { prize: Prize::Gain(seeds), turns: 0 }, Some(ply)) => {
                match needs_one_move && end.position.ending().is_none() {
                    true => Miss::in_taking(&ply, &end.position),
                    false => Miss::Short(seeds as u8),
                }
            }
            _ => Miss::OutOfReach,
        }
    }

    /// Why a ply of the pupil's took no more than it did.
    pub(super) fn in_taking(ply: &Preview, after: &Position) -> Miss {
        let Place::Pit(last) = ply.landing else { return Miss::InStore };
        let seeds = after.board().seeds(last);
        match (after.rules(), last.side() == PUPIL) {
            _ if ply.captured > 0 => Miss::TooFew(ply.captured),
            _ if ply.grand_slam => Miss::GrandSlam,
            (Rules::Oware, true) => Miss::OwnRow,
            (Rules::Oware, false) => Miss::NotTwoOrThree(seeds),
            (Rules::Kalah, false) => Miss::OtherRow,
            (Rules::Mangala, false) => Miss::Odd(seeds),
            (_, true) if seeds == 1 => Miss::NothingFacing,
            (_, true) => Miss::NotEmpty,
        }
    }
}
