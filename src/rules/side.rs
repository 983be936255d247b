use super::Pit;

/// One of the two rows, and its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// South owns pits `A`–`F`.
    South,
    /// North owns pits `a`–`f`.
    North,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::South, Side::North];

    #[must_use]
    pub fn other(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }

    /// Returns this side's pits, in sowing order.
    pub fn pits(self) -> impl DoubleEndedIterator<Item = Pit> + Clone {
        (0..Pit::PER_ROW).map(move |column| Pit::new(self, column))
    }

    /// Returns `S` or `N`, as in a position's notation.
    pub fn code(self) -> &'static str {
        match self {
            Side::South => "S",
            Side::North => "N",
        }
    }

    pub fn from_code(code: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| side.code() == code)
    }
}
