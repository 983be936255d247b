//! Defines the six difficulty levels and what weakens each.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::network::SEED;
use super::node::Node;
use super::search_config::{Evaluation, SearchConfig};
use crate::rules::{Game, Rules};

/// The computer's difficulty level, from 1 to 6.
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

/// Levels 1 to 5 stop at this many nodes, which take a few tenths of a second on a slow phone.
const MAX_NODES: u64 = 150_000;
/// A level's rate of greedy moves for a whole game is seeded by the position after this many plies.
const GREEDY_RATE_PLY: usize = 4;

/// The search for a greedy move, which takes the most seeds at once and ignores the reply.
const GREEDY: SearchConfig = limited(Evaluation::Scores, 0, SEED);

const fn limited(evaluation: Evaluation, depth: u8, noise: i32) -> SearchConfig {
    SearchConfig { evaluation, depth, nodes: MAX_NODES, noise, reuses_table: false }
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

    /// Returns the time per move, which only level 6 has. The other levels play alike on every
    /// device.
    pub fn thinking_millis(self) -> Option<u32> {
        (self == Level::Six).then_some(1000)
    }

    /// Returns the configuration for the game's next move: the level's usual one or, at random, a
    /// greedy one.
    pub fn search_config(self, game: &Game, seed: u64) -> SearchConfig {
        let (usual, greedy_percents) = self.strength(game.position().rules());
        let draw = |ply: usize, seed: u64, range| {
            let key = Node::of(&game.positions()[ply.min(game.moves().len())]).key();
            Xoshiro256PlusPlus::seed_from_u64(key ^ seed.rotate_right(16)).random_range(range)
        };
        let greedy_percent = draw(GREEDY_RATE_PLY, self.number().into(), greedy_percents);
        if draw(usize::MAX, !seed, 1..=100) <= greedy_percent { GREEDY } else { usual }
    }

    /// Returns the level's usual configuration and the range of its percentage of greedy moves.
    /// Awalé games are so long that a steady player never beats a better one, so there the
    /// percentage varies from game to game.
    fn strength(self, rules: Rules) -> (SearchConfig, RangeInclusive<u8>) {
        let by_scores = |depth, noise| limited(Evaluation::Scores, depth, noise * SEED);
        let by_network = |depth| limited(Evaluation::Network, depth, SEED / 3);
        match (self, rules) {
            (Level::One, Rules::Oware) => (by_scores(0, 10), 0..=0),
            (Level::One, Rules::Kalah) => (by_scores(0, 6), 0..=0),
            (Level::One, Rules::Mangala) => (by_scores(0, 12), 0..=0),
            (Level::Two, Rules::Oware) => (by_network(4), 55..=95),
            (Level::Two, Rules::Kalah) => (by_scores(2, 1), 90..=90),
            (Level::Two, Rules::Mangala) => (by_scores(2, 1), 50..=50),
            (Level::Three, Rules::Oware) => (by_network(9), 14..=54),
            (Level::Three, Rules::Kalah) => (by_scores(2, 1), 45..=45),
            (Level::Three, Rules::Mangala) => (by_network(1), 44..=44),
            (Level::Four, Rules::Oware) => (by_network(15), 1..=22),
            (Level::Four, Rules::Kalah) => (by_network(3), 31..=31),
            (Level::Four, Rules::Mangala) => (by_network(2), 23..=23),
            (Level::Five, Rules::Oware) => (by_network(SearchConfig::MAX_DEPTH), 0..=5),
            (Level::Five, Rules::Kalah) => (by_network(5), 15..=15),
            (Level::Five, Rules::Mangala) => (by_network(4), 9..=9),
            // One seed is half the gap between two final margins, so this noise only picks among
            // moves that look equal.
            (Level::Six, Rules::Kalah) => {
                (SearchConfig { noise: SEED, ..SearchConfig::FULL_STRENGTH }, 0..=0)
            }
            (Level::Six, _) => (SearchConfig::FULL_STRENGTH, 0..=0),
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
