use crate::engine::Level;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    Friend,
}

impl Opponent {
    pub fn all() -> impl Iterator<Item = Opponent> {
        Level::ALL.into_iter().map(Opponent::Computer).chain([Opponent::Friend])
    }

    /// `friend` or a level, as in links and saves.
    pub fn code(self) -> String {
        match self {
            Opponent::Computer(level) => level.number().to_string(),
            Opponent::Friend => "friend".into(),
        }
    }

    pub fn from_code(code: &str) -> Option<Opponent> {
        Opponent::all().find(|opponent| opponent.code() == code)
    }
}

/// Who plays which side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    Computer {
        level: Level,
        person: Side,
    },
    Friends,
    /// One person moves for both sides.
    Study {
        near: Side,
    },
    /// A lesson or a puzzle. The person is South, and North's moves are given.
    Exercise,
}

/// How a side is spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    You,
    Computer,
    Friend(Side),
}

impl Seating {
    /// `person` only matters against the computer.
    pub fn new(opponent: Opponent, person: Side) -> Seating {
        match opponent {
            Opponent::Computer(level) => Seating::Computer { level, person },
            Opponent::Friend => Seating::Friends,
        }
    }

    pub fn opponent(self) -> Opponent {
        match self {
            Seating::Computer { level, .. } => Opponent::Computer(level),
            Seating::Friends | Seating::Study { .. } | Seating::Exercise => Opponent::Friend,
        }
    }

    /// The side drawn at the bottom of the screen.
    pub fn near_side(self) -> Side {
        match self {
            Seating::Computer { person: near, .. } | Seating::Study { near } => near,
            Seating::Friends | Seating::Exercise => Side::South,
        }
    }

    pub fn player(self, side: Side) -> Player {
        match self {
            Seating::Friends | Seating::Study { .. } => Player::Friend(side),
            _ if side == self.near_side() => Player::You,
            Seating::Computer { .. } | Seating::Exercise => Player::Computer,
        }
    }

    pub fn is_person(self, side: Side) -> bool {
        self.player(side) != Player::Computer
    }
}
