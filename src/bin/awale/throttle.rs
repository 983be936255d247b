//! Limits how often progress is printed.

use std::time::{Duration, Instant};

/// A timer whose interval grows, so that short jobs print nothing and long ones do not fill a log.
pub struct ProgressThrottle {
    start: Instant,
    next: Duration,
}

impl ProgressThrottle {
    const MIN_INTERVAL: Duration = Duration::from_secs(2);
    const MAX_INTERVAL: Duration = Duration::from_secs(60);

    pub fn start() -> ProgressThrottle {
        ProgressThrottle { start: Instant::now(), next: ProgressThrottle::MIN_INTERVAL }
    }

    /// Returns the seconds since the start if a progress line is due.
    pub fn due(&mut self) -> Option<u64> {
        let elapsed = Some(self.start.elapsed()).filter(|&elapsed| elapsed >= self.next)?;
        self.next = elapsed
            + (elapsed / 4).clamp(ProgressThrottle::MIN_INTERVAL, ProgressThrottle::MAX_INTERVAL);
        Some(elapsed.as_secs())
    }
}
