//! Wall time, without the time for which mazestep itself was stopped.

use std::time::{Duration, Instant};

/// A longer gap between two readings was a Ctrl-Z, a closed lid or a machine too busy to run us.
const LONGEST_TICK: Duration = Duration::from_millis(250);

pub struct Stopwatch {
    elapsed: Duration,
    read_at: Instant,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { elapsed: Duration::ZERO, read_at: Instant::now() }
    }

    /// It keeps time only if it is read often.
    pub fn read(&mut self) -> Duration {
        self.read_at(Instant::now())
    }

    fn read_at(&mut self, now: Instant) -> Duration {
        self.elapsed += LONGEST_TICK.min(now - self.read_at);
        self.read_at = now;
        self.elapsed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hours_pause_counts_as_one_tick() {
        let mut watch = Stopwatch::start();
        let (began, short) = (watch.read_at, Duration::from_millis(2));
        assert_eq!(watch.read_at(began + short), short);
        assert_eq!(watch.read_at(began + Duration::from_secs(3600)), short + LONGEST_TICK);
    }
}
