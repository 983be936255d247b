use super::Side;

/// The reason that a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// In Oware, this side's score reached 25.
    Majority(Side),
    /// In Oware, this side's row is empty and cannot be fed.
    Starved(Side),
    /// In Oware, 100 plies went by without a capture.
    NoCapture,
    /// In tournament Oware, a ply brought back an earlier position.
    Repetition,
    /// In Kalah or Mangala, `owner`'s row is empty, and `taker` took the `seeds` of the other row.
    EmptyRow { owner: Side, taker: Side, seeds: u8 },
    /// In Kalah or Mangala, no seed is left in either row.
    EmptyBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Side),
    Draw,
}
