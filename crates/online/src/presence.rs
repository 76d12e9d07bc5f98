//! Whether a player is there, and how long one must be gone to lose by it.

use std::time::Duration;

use crate::Uptime;

/// A game can be claimed from the side to move once that has been away, and to move, this long.
pub const AWAY_BEFORE_CLAIM: Duration = Duration::from_mins(5);
/// With no clock, the turn must have lasted this long.
const UNTIMED_TURN_BEFORE_CLAIM: Duration = Duration::from_hours(72);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Here,
    AwaySince(Uptime),
    /// In a tournament, a player who does not follow the game may be a program that asks for it.
    Unknown,
}

impl Default for Presence {
    fn default() -> Self {
        Self::AwaySince(0)
    }
}

impl Presence {
    /// When a player whose turn began at `turn_began` can be claimed against, if they stay away.
    pub fn claim_time(self, turn_began: Uptime, has_clock: bool) -> Option<Uptime> {
        let Self::AwaySince(left) = self else { return None };
        let turn = if has_clock { AWAY_BEFORE_CLAIM } else { UNTIMED_TURN_BEFORE_CLAIM };
        let long_away = left + AWAY_BEFORE_CLAIM.as_millis() as u64;
        Some(long_away.max(turn_began + turn.as_millis() as u64))
    }
}
