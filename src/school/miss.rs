use super::PUPIL;
use crate::play::Preview;
use crate::rules::{Place, Position, Rules};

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
}

impl Miss {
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
