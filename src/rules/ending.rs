use super::Side;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Oware: this side's score reached 25.
    Majority(Side),
    /// Oware: this side's row is empty and cannot be fed.
    Starved(Side),
    /// Oware: 100 plies went by without a capture.
    NoCapture,
    /// Kalah and Mangala: `owner`'s row is empty, and `taker` took the `seeds` of the other.
    EmptyRow { owner: Side, taker: Side, seeds: u8 },
    /// Kalah and Mangala: no seed is left in either row.
    EmptyBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Side),
    Draw,
}
