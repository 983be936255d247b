//! The six levels, and what holds each back.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::network::SEED;
use super::node::Node;
use super::sight::{Knowledge, Sight};
use crate::rules::{Game, Rules};

/// How well the computer plays, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Level {
    One = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
}

/// A few tenths of a second on a slow phone.
const MOST_NODES: u64 = 150_000;
/// A level's form for the whole game is drawn from the position after this many plies.
const FORM_PLY: usize = 4;

/// It takes what is in sight, and overlooks the reply.
const LAPSE: Sight = looking(Knowledge::Scores, 0, SEED);

const fn looking(knowledge: Knowledge, depth: u8, whim: i32) -> Sight {
    Sight { knowledge, depth, nodes: MOST_NODES, whim, remembers: false }
}

impl Level {
    pub const ALL: [Level; 6] =
        [Level::One, Level::Two, Level::Three, Level::Four, Level::Five, Level::Six];

    pub fn new(number: u8) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.number() == number)
    }

    pub fn number(self) -> u8 {
        self as u8
    }

    /// Only the top level goes by the clock. The others play alike on every device.
    pub fn thinking_millis(self) -> Option<u32> {
        (self == Level::Six).then_some(1000)
    }

    /// How it thinks about the game's next move.
    pub fn sight(self, game: &Game, seed: u64) -> Sight {
        let (usual, lapses) = self.manner(game.position().rules());
        let draw = |ply: usize, seed: u64, range| {
            let key = Node::of(&game.positions()[ply.min(game.moves().len())]).key();
            Xoshiro256PlusPlus::seed_from_u64(key ^ seed.rotate_right(16)).random_range(range)
        };
        let form = draw(FORM_PLY, self.number().into(), lapses);
        if draw(usize::MAX, !seed, 1..=100) <= form { LAPSE } else { usual }
    }

    /// How it usually thinks, and how many moves in a hundred are lapses. Awalé games are so long
    /// that a steady player never beats a better one, so there a level has good and bad games.
    fn manner(self, rules: Rules) -> (Sight, RangeInclusive<u8>) {
        let counting = |depth, whim| looking(Knowledge::Scores, depth, whim * SEED);
        let judging = |depth| looking(Knowledge::Network, depth, SEED / 3);
        match (self, rules) {
            (Level::One, Rules::Oware) => (counting(0, 10), 0..=0),
            (Level::One, Rules::Kalah) => (counting(0, 6), 0..=0),
            (Level::One, Rules::Mangala) => (counting(0, 12), 0..=0),
            (Level::Two, Rules::Oware) => (judging(4), 55..=95),
            (Level::Two, Rules::Kalah) => (counting(2, 1), 90..=90),
            (Level::Two, Rules::Mangala) => (counting(2, 1), 50..=50),
            (Level::Three, Rules::Oware) => (judging(9), 14..=54),
            (Level::Three, Rules::Kalah) => (counting(2, 1), 45..=45),
            (Level::Three, Rules::Mangala) => (judging(1), 44..=44),
            (Level::Four, Rules::Oware) => (judging(15), 1..=22),
            (Level::Four, Rules::Kalah) => (judging(3), 31..=31),
            (Level::Four, Rules::Mangala) => (judging(2), 23..=23),
            (Level::Five, Rules::Oware) => (judging(Sight::DEEPEST), 0..=5),
            (Level::Five, Rules::Kalah) => (judging(5), 15..=15),
            (Level::Five, Rules::Mangala) => (judging(4), 9..=9),
            // Half the gap between two final margins: it picks among moves that look equal.
            (Level::Six, Rules::Kalah) => (Sight { whim: SEED, ..Sight::UTMOST }, 0..=0),
            (Level::Six, _) => (Sight::UTMOST, 0..=0),
        }
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.number()
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Level, &'static str> {
        Level::new(number).ok_or("a level is from 1 to 6")
    }
}
