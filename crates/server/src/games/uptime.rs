//! The time that games are played in, which passes only while the server can store their moves.

use std::time::{Duration, Instant};

use connect4_online::Uptime;

pub(super) struct UptimeClock {
    /// What it read at `since`.
    base: Uptime,
    /// `None` once it has been stopped.
    since: Option<Instant>,
    /// What the database has, and what a restart would go on from.
    stored: Uptime,
}

impl UptimeClock {
    pub fn resume(stored: Uptime) -> Self {
        Self { base: stored, since: Some(Instant::now()), stored }
    }

    pub fn now(&self) -> Uptime {
        self.base + self.since.map_or(0, |since| since.elapsed().as_millis() as u64)
    }

    pub fn until(&self, then: Uptime) -> Duration {
        Duration::from_millis(then.saturating_sub(self.now()))
    }

    pub fn stored(&self) -> Uptime {
        self.stored
    }

    pub fn note_stored(&mut self, now: Uptime) {
        self.stored = now;
    }

    pub fn rewind_to(&mut self, earlier: Uptime) {
        self.base = earlier;
        self.since = self.since.map(|_| Instant::now());
    }

    pub fn stop(&mut self) {
        self.base = self.now();
        self.since = None;
    }
}
