//! What a match or a tournament keeps of a pass.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Uptime;

/// A link that is left lying in a chat must not give the seat away for ever.
const PASS_LIFE: Duration = Duration::from_hours(24);

/// A pass that has yet to be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OpenPass {
    pub hash: [u8; 32],
    lapses_at: Uptime,
}

impl OpenPass {
    pub fn new(hash: [u8; 32], now: Uptime) -> Self {
        Self { hash, lapses_at: now + PASS_LIFE.as_millis() as u64 }
    }

    /// Whether this is the pass with that `hash`, and has not lapsed.
    pub fn admits(self, hash: [u8; 32], now: Uptime) -> bool {
        self.hash == hash && now < self.lapses_at
    }
}
