use super::{Pit, Side};

/// Where a seed can fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Pit(Pit),
    Store(Side),
}

/// One step of a ply. The rules change a board through events alone, so what is drawn or spoken
/// from them cannot disagree with the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The mover takes every seed of a pit in hand.
    Lift { pit: Pit, seeds: u8 },
    /// One seed leaves the hand.
    Drop(Place),
    /// The seeds of one pit go to the mover's score.
    Capture { pit: Pit, seeds: u8, by: Side },
    /// The ply would have taken every seed of the opponent, and so takes nothing.
    GrandSlam,
    /// The mover moves again.
    ExtraTurn,
    /// The game is over, and the seeds left in one pit go to a score.
    Sweep { pit: Pit, seeds: u8, to: Side },
}
