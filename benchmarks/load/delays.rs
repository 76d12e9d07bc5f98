//! How long things took.

use std::fmt;
use std::time::Duration;

/// It displays as the median, the 99th percentile and the worst.
pub struct Delays(Vec<Duration>);

impl Delays {
    pub fn new(mut delays: Vec<Duration>) -> Self {
        delays.sort();
        Self(delays)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// In milliseconds.
    pub fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() - 1) * percent / 100].as_secs_f64() * 1000.0
    }
}

impl fmt::Display for Delays {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        [50, 99, 100].into_iter().try_for_each(|it| write!(f, "{:>7.1} ms", self.percentile(it)))
    }
}
