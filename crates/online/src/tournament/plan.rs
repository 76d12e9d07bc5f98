//! What a format wants to happen next.

use super::pairing::Pairing;
use crate::Uptime;

/// What a format wants to happen next.
#[derive(Default)]
pub(super) struct Plan {
    /// The games to make now.
    pub due: Vec<Pairing>,
    /// When there may be more, though no game ends and nobody comes.
    pub wake_at: Option<Uptime>,
    /// Whether it will want no more games.
    pub is_complete: bool,
}

impl Plan {
    pub fn complete() -> Self {
        Self { is_complete: true, ..Self::default() }
    }

    /// Notes that there may be more to do `then`.
    pub fn wake_by(&mut self, then: Uptime) {
        self.wake_at = Some(self.wake_at.map_or(then, |earlier| earlier.min(then)));
    }

    /// Adds a game that is to start `then`.
    pub fn add(&mut self, pairing: Pairing, then: Uptime, now: Uptime) {
        if then <= now { self.due.push(pairing) } else { self.wake_by(then) }
    }
}
