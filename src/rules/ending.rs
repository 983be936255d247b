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
    /// The players ended the game before its rules did.
    Stopped(Stop),
}

/// A way to end a game without a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// This side gives up, and loses whatever the scores.
    Resignation(Side),
    /// This side's time has run out, and it loses whatever the scores.
    Timeout(Side),
    /// Each side takes its own row. In Mangala, where that would mean nothing, the game is drawn.
    Agreement,
}

impl Stop {
    pub const ALL: [Stop; 5] = [
        Stop::Resignation(Side::South),
        Stop::Resignation(Side::North),
        Stop::Timeout(Side::South),
        Stop::Timeout(Side::North),
        Stop::Agreement,
    ];

    /// Saves name a stop by this code.
    pub fn code(self) -> &'static str {
        match self {
            Stop::Resignation(Side::South) => "south_resigned",
            Stop::Resignation(Side::North) => "north_resigned",
            Stop::Timeout(Side::South) => "south_out_of_time",
            Stop::Timeout(Side::North) => "north_out_of_time",
            Stop::Agreement => "agreed",
        }
    }

    pub fn from_code(code: &str) -> Option<Stop> {
        Stop::ALL.into_iter().find(|stop| stop.code() == code)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Side),
    Draw,
}
