//! The tournaments that are in memory, and when each next needs attention.

use std::collections::HashMap;

use connect4_online::{TournamentId, Uptime};

use super::deadlines::Deadlines;
use super::hall::Hall;

pub(super) struct Halls {
    pub by_id: HashMap<TournamentId, Hall>,
    pub deadlines: Deadlines<TournamentId>,
}

impl Halls {
    pub fn new() -> Self {
        Self { by_id: HashMap::new(), deadlines: Deadlines::new() }
    }

    pub fn remove_idle(&mut self, now: Uptime) {
        self.by_id.retain(|id, hall| self.deadlines.has(id) || !hall.is_idle(now));
    }

    /// Notes when the tournament next needs attention. It runs after every change to one.
    pub fn schedule(&mut self, id: &TournamentId, now: Uptime) {
        self.deadlines.set(id, self.by_id.get(id).and_then(|hall| hall.deadline(now)));
    }
}
