//! Asks a `Text` for everything it can say, over each player, each game and the counts that plurals
//! tell apart. The results are dropped: an observer of the `Text` examines them.

mod errors;
mod exercises;
mod export;
mod game;
mod offline;
mod people;
mod study;
mod training;

use awale::model::game::Player;
use awale::rules::{Pit, Place, Side};
use awale::text::Text;

const SIDES: [Side; 2] = [Side::South, Side::North];
const PLAYERS: [Player; 4] =
    [Player::You, Player::Computer, Player::Friend(Side::South), Player::Friend(Side::North)];
const COUNTS: [u8; 5] = [0, 1, 2, 5, 21];

pub fn format_all(text: &Text) {
    game::format_all(text);
    errors::format_all(text);
    export::format_all(text);
    offline::format_all(text);
    people::format_all(text);
    study::format_all(text);
    training::format_all(text);
    exercises::format_all(text);
}

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}

fn places() -> [Place; 4] {
    [
        Place::Store(Side::South),
        Place::Store(Side::North),
        Place::Pit(pit('B')),
        Place::Pit(pit('e')),
    ]
}

fn pairs<A: Copy, B: Copy>(
    first: impl IntoIterator<Item = A>,
    second: impl IntoIterator<Item = B>,
) -> Vec<(A, B)> {
    let second = Vec::from_iter(second);
    first.into_iter().flat_map(|a| second.iter().map(move |&b| (a, b))).collect()
}
