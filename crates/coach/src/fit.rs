//! An opponent that fits: its strength follows a player's results.

use connect4_engine::Outcome;
use connect4_engine::coaching::Strength;
use serde::{Deserialize, Serialize};

/// It starts as strong as the easy level.
const FIRST_STRENGTH: u32 = 200;
// The steps start at half a level, to find the player soon, and shrink until they are not felt.
const FIRST_STEP: u32 = 50;
const SHRINKAGE: u32 = 3;
const LAST_STEP: u32 = 15;

/// How strongly the computer plays one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fit {
    /// For the next game.
    pub strength: Strength,
    /// How many games it rests on.
    pub games: u32,
}

impl Default for Fit {
    fn default() -> Self {
        Self { strength: FIRST_STRENGTH.into(), games: 0 }
    }
}

impl Fit {
    /// The fit after a game that had this `outcome` for the person.
    pub fn after(self, outcome: Outcome) -> Self {
        let step = FIRST_STEP.saturating_sub(self.games.saturating_mul(SHRINKAGE)).max(LAST_STEP);
        let strength = match outcome {
            Outcome::Win => self.strength.value() + step,
            Outcome::Draw => self.strength.value(),
            Outcome::Loss => self.strength.value().saturating_sub(step),
        };
        Self { strength: strength.into(), games: self.games.saturating_add(1) }
    }
}
