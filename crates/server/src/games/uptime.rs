//! The time that games are played in, which passes only while the server can store their moves.

use std::time::{Duration, Instant};

use connect4_online::Uptime;

pub(super) struct UptimeClock {
    /// What it read at `since`.
    base: Uptime,
    since: Instant,
    /// What the database has, and what a restart would go on from.
    stored: Uptime,
}

impl UptimeClock {
    pub fn resume(stored: Uptime) -> Self {
        Self { base: stored, since: Instant::now(), stored }
    }

    pub fn now(&self) -> Uptime {
        self.base + self.since.elapsed().as_millis() as u64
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

    /// Goes back to the last time that was stored, as a restart would.
    pub fn rewind(&mut self) {
        *self = Self::resume(self.stored);
    }
}
