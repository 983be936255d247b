//! When to show progress.

use std::time::{Duration, Instant};

/// Short work stays silent, and hours of it do not fill a log.
pub struct Pace {
    start: Instant,
    next: Duration,
}

impl Pace {
    const SHORTEST: Duration = Duration::from_secs(2);
    const LONGEST: Duration = Duration::from_secs(60);

    pub fn start() -> Pace {
        Pace { start: Instant::now(), next: Pace::SHORTEST }
    }

    /// The seconds since the start, if it is time for a line.
    pub fn due(&mut self) -> Option<u64> {
        let elapsed = Some(self.start.elapsed()).filter(|&elapsed| elapsed >= self.next)?;
        self.next = elapsed + (elapsed / 4).clamp(Pace::SHORTEST, Pace::LONGEST);
        Some(elapsed.as_secs())
    }
}
