use super::Side;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Oware: a score reached 25.
    Majority,
    /// Oware: this side's row is empty and cannot be fed.
    Starved(Side),
    /// Oware: 100 plies went by without a capture.
    NoCapture,
    /// Kalah and Mangala: this side's row is empty.
    EmptyRow(Side),
    /// Kalah and Mangala: no seed is left in either row.
    EmptyBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Side),
    Draw,
}
