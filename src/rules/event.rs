use super::{Pit, Side};

/// A place where a seed can be sown.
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
    /// The mover picks up every seed of a pit. In Avalanche, each lap of a ply begins with this.
    Lift { pit: Pit, seeds: u8 },
    /// The mover sows one seed.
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
