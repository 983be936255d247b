//! Measures how long a player really takes per move, whatever its limit.

use std::fmt;
use std::time::Duration;

#[derive(Default)]
pub struct MoveTimes {
    moves: u32,
    total: Duration,
    worst: Duration,
}

impl MoveTimes {
    pub fn add(&mut self, time: Duration) {
        self.moves += 1;
        self.total += time;
        self.worst = self.worst.max(time);
    }
}

impl fmt::Display for MoveTimes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mean = self.total / self.moves.max(1);
        write!(f, "{} ms on average and {} at worst", mean.as_millis(), self.worst.as_millis())
    }
}
