//! The two sides' clocks.

use connect4_rules::Side;
use serde::{Deserialize, Serialize};

use crate::Rejection;
use crate::api::Clock;

/// The field names are in the server's database.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clocks {
    pub setting: Clock,
    /// By side, when the current turn began.
    pub left_ms: [u64; 2],
}

impl Clocks {
    pub fn new(setting: Clock) -> Result<Self, Rejection> {
        if !Clock::SECONDS.contains(&setting.seconds) || setting.increment > Clock::MOST_INCREMENT {
            return Err(Rejection::BadClock);
        }
        let mut clocks = Self { setting, left_ms: [0; 2] };
        clocks.reset();
        Ok(clocks)
    }

    pub fn reset(&mut self) {
        self.left_ms = [u64::from(self.setting.seconds) * 1000; 2];
    }

    pub fn charge(&mut self, side: Side, milliseconds: u64) {
        self.left_ms[side.index()] = self.left_ms[side.index()].saturating_sub(milliseconds);
    }

    pub fn add_increment(&mut self, side: Side) {
        self.left_ms[side.index()] += u64::from(self.setting.increment) * 1000;
    }
}
