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
    /// The move captures only this many seeds.
    TooFew(u8),
    GrandSlam,
    InStore,
    /// The sowing ends in the pupil's own row, where Oware allows no capture.
    OwnRow,
    /// The sowing ends in the opponent's row, where Kalah allows no capture.
    OtherRow,
    /// The last pit now holds this many seeds, and Oware captures only two or three.
    NotTwoOrThree(u8),
    /// The last pit now holds this many seeds, and Mangala captures only an even number.
    Odd(u8),
    NotEmpty,
    NothingFacing,
    NotWon,
    /// The opponent has answered with a capture.
    Exposed,
    /// A puzzle's goal can no longer be reached in time.
    OutOfReach,
    /// The last turn ends this many seeds short of the gain that the puzzle asks for.
    Short(u8),
    /// The game is over, and the opponent has won it.
    Lost,
}

impl Miss {
    /// Returns why a move fails a puzzle. `end` is the position and goal after the opponent's
    /// reply.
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

    /// Returns why the pupil's move captured too few seeds, or none.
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
