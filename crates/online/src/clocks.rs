//! The two sides' clocks.

use connect4_rules::Side;
use serde::{Deserialize, Serialize};

use crate::Rejection;
use crate::api::Clock;

/// The two sides' clocks, at a desk or by link. The field names are in the server's database.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    /// The time that each side began with.
    pub setting: Clock,
    /// By side, when the current turn began.
    pub left_ms: [u64; 2],
    /// For each move that was made on the clock, what its side had when that turn began. A stored
    /// game may lack this field, and then has it only for its later moves.
    #[serde(default)]
    earlier_ms: Vec<u64>,
}

impl Clocks {
    /// Creates clocks that show their starting time, unless that is out of range.
    pub fn new(setting: Clock) -> Result<Self, Rejection> {
        if !Clock::SECONDS.contains(&setting.seconds) || setting.increment > Clock::MOST_INCREMENT {
            return Err(Rejection::BadClock);
        }
        let mut clocks = Self { setting, left_ms: [0; 2], earlier_ms: Vec::new() };
        clocks.reset();
        Ok(clocks)
    }

    pub(crate) fn reset(&mut self) {
        self.left_ms = [u64::from(self.setting.seconds) * 1000; 2];
        self.earlier_ms.clear();
    }

    /// What the clocks show once `side` has thought for so many `milliseconds`. The copy knows
    /// nothing of earlier moves.
    pub fn after(&self, side: Side, milliseconds: u64) -> Self {
        let mut left_ms = self.left_ms;
        left_ms[side.index()] = left_ms[side.index()].saturating_sub(milliseconds);
        Self { setting: self.setting, left_ms, earlier_ms: Vec::new() }
    }

    /// Charges `side` for a move that took so many `milliseconds`, and adds the increment.
    pub fn count_move(&mut self, side: Side, milliseconds: u64) {
        self.earlier_ms.push(self.left_ms[side.index()]);
        self.left_ms = self.after(side, milliseconds).left_ms;
        self.left_ms[side.index()] += u64::from(self.setting.increment) * 1000;
    }

    /// Undoes the last move that was counted, which `side` made.
    pub fn take_back_move(&mut self, side: Side) {
        let left = self.earlier_ms.pop().unwrap_or_else(|| self.least_before_last_move(side));
        self.left_ms[side.index()] = left;
    }

    /// The least that `side` can have had when its last turn began. Every turn begins with the
    /// starting time, or with at least the increment of the move before.
    fn least_before_last_move(&self, side: Side) -> u64 {
        let Clock { seconds, increment } = self.setting;
        let without_increment =
            self.left_ms[side.index()].saturating_sub(u64::from(increment) * 1000);
        without_increment.max(u64::from(seconds.min(increment)) * 1000)
    }
}
