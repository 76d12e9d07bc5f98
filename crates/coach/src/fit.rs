//! An opponent that fits: its strength follows a player's results.

use connect4_engine::Outcome;
use connect4_engine::coaching::Strength;
use serde::{Deserialize, Serialize};

/// The strengths of a person's first games, for as long as they win each. A small child can win the
/// first, and the last is stronger than the hard level.
const UNBEATEN_STRENGTHS: [u32; 5] = [0, 60, 180, 300, 420];
// After those, the steps start at half a level, and shrink until they are not felt.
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
        Self { strength: UNBEATEN_STRENGTHS[0].into(), games: 0 }
    }
}

impl Fit {
    /// The fit after a game that had this `outcome` for the person.
    pub fn after(self, outcome: Outcome) -> Self {
        let step = FIRST_STEP.saturating_sub(self.games.saturating_mul(SHRINKAGE)).max(LAST_STEP);
        let unbeaten = UNBEATEN_STRENGTHS.get(self.games as usize..).unwrap_or_default();
        let strength = match outcome {
            Outcome::Win
                if let &[now, next, ..] = unbeaten
                    && now == self.strength.value() =>
            {
                next
            }
            Outcome::Win => self.strength.value() + step,
            Outcome::Draw => self.strength.value(),
            Outcome::Loss => self.strength.value().saturating_sub(step),
        };
        Self { strength: strength.into(), games: self.games.saturating_add(1) }
    }
}
