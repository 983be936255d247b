use awale::engine::{Level, Thinker};
use awale::rules::{Outcome, Pit, Position, Rules, Setup, Side};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

#[derive(Clone, Copy, Debug)]
pub enum Player {
    /// Takes the most that is in sight, and otherwise plays at random.
    Beginner,
    Computer(Level),
}

/// `keep_thinking` is asked before each slice.
pub fn think(mut thinker: Thinker, mut keep_thinking: impl FnMut() -> bool) -> Pit {
    while !thinker.has_decided() && keep_thinking() {
        thinker.think_a_slice();
    }
    thinker.best()
}

fn choose(player: Player, position: &Position, rng: &mut Rng) -> Option<Pit> {
    match player {
        Player::Beginner => {
            let gain = |next: &Position| next.board().score(position.turn());
            let best =
                position.successors().max_by_key(|(_, next)| (gain(next), rng.random::<u32>()));
            best.map(|(pit, _)| pit)
        }
        Player::Computer(level) => {
            let start = std::time::Instant::now();
            let in_time = |limit| start.elapsed().as_millis() < u128::from(limit);
            let thinker = Thinker::new(*position, level, rng.random())?;
            Some(think(thinker, || level.thinking_millis().is_none_or(in_time)))
        }
    }
}

/// The share of the points that `south` takes, in per cent. The first player alternates.
pub fn score(rules: Rules, south: Player, north: Player, games: u64) -> u64 {
    let half_points = (0..games).map(|seed| {
        let mut rng = Rng::seed_from_u64(seed);
        let first = Side::BOTH[seed as usize % 2];
        let mut position = Position::from(Setup::opening(rules.into(), first));
        let player = |side| if side == Side::South { south } else { north };
        while let Some(pit) = choose(player(position.turn()), &position, &mut rng) {
            position = position.play(pit).unwrap();
        }
        match position.outcome().unwrap() {
            Outcome::Win(Side::South) => 2,
            Outcome::Draw => 1,
            Outcome::Win(Side::North) => 0,
        }
    });
    half_points.sum::<u64>() * 50 / games
}
