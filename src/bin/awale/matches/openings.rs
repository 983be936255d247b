//! Random openings.

use awale::engine::{Knowledge, Sight, Thinker, thinker};
use awale::rules::{Game, Position};
use rand::Rng;
use rand::seq::IteratorRandom;

use crate::failure::Failure;

const TRIES: usize = 10_000;
/// A balanced opening is estimated within this many hundredths of a seed of level.
const BALANCE: i32 = 200;

/// `count` games that go on from `start` by `plies` random ones. No position comes twice until new
/// ones have become hard to find.
pub fn openings(
    start: &Game,
    plies: u8,
    balanced: bool,
    count: usize,
    rng: &mut impl Rng,
) -> Result<Vec<Game>, Failure> {
    let mut judge = balanced.then(|| thinker(start.position().rules()));
    let (mut found, mut seen, mut misses) = (Vec::new(), std::collections::HashSet::new(), 0);
    while found.len() < count && misses < TRIES {
        let mut game = start.clone();
        for _ in 0..plies {
            let pit = game.position().legal_moves().choose(rng);
            pit.into_iter().for_each(|pit| _ = game.play(pit));
        }
        let position = *game.position();
        if position.ending().is_none()
            && seen.insert(position.to_string())
            && judge.as_mut().is_none_or(|judge| is_balanced(judge.as_mut(), &position))
        {
            found.push(game);
            misses = 0;
        } else {
            misses += 1;
        }
    }
    if found.is_empty() {
        let kind = if balanced { "balanced" } else { "unfinished" };
        return Err(Failure::Input(format!(
            "no {kind} game was found {plies} plies from the start"
        )));
    }
    Ok(found)
}

fn is_balanced(judge: &mut dyn Thinker, position: &Position) -> bool {
    let sight = Sight { knowledge: Knowledge::Network, nodes: 200_000, ..Sight::UTMOST };
    judge.consider(position, sight, 0);
    while judge.think_a_slice() {}
    judge.progress().is_some_and(|progress| progress.value.hundredths().abs() <= BALANCE)
}
