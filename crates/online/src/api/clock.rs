//! The setting of a game's clock.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The time that each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Clock {
    /// For the whole game.
    pub seconds: u32,
    /// The seconds that each move adds.
    #[serde(default)]
    pub increment: u32,
}

impl Clock {
    /// The seconds that a clock may have.
    pub const SECONDS: RangeInclusive<u32> = 10..=86_400;
    /// The largest increment.
    pub const MOST_INCREMENT: u32 = 3600;
}
