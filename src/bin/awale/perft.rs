//! Implements `awale perft`.

use awale::rules::{Game, Pit, perft_after};

use crate::failure::print_stderr;
use crate::throttle::ProgressThrottle;

/// A count of this depth takes a few milliseconds, so progress can be shown between two of them.
const PART_DEPTH: u32 = 8;

struct Counter {
    game: Game,
    count: u64,
    /// The share of the work that is done, taking a position's moves to be equally long to count.
    done: f64,
    throttle: ProgressThrottle,
}

pub fn perft(game: Game, depth: u32) -> u64 {
    let mut counter = Counter { game, count: 0, done: 0.0, throttle: ProgressThrottle::start() };
    counter.add(depth, 1.0);
    counter.count
}

impl Counter {
    fn add(&mut self, depth: u32, share: f64) {
        let moves: Vec<Pit> = self.game.position().legal_moves().collect();
        if depth > PART_DEPTH && !moves.is_empty() {
            for &pit in &moves {
                if self.game.play(pit).is_ok() {
                    self.add(depth - 1, share / moves.len() as f64);
                    self.game.undo();
                }
            }
            return;
        }
        self.count += perft_after(&self.game, depth);
        self.done += share;
        if let Some(seconds) = self.throttle.due() {
            let (percent, count) = (100.0 * self.done, self.count);
            print_stderr(format_args!("{seconds} s: about {percent:.1}% done, {count} so far"));
        }
    }
}
