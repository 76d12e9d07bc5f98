//! What a mistake, a puzzle or a lesson is about.

use serde::{Deserialize, Serialize};

use crate::{ForcedWin, Tactic};

/// Something to learn to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// A win that is there to take.
    Win,
    /// A threat that must be blocked.
    Block,
    /// The cell under the opponent's threat.
    UnderThreat,
    /// A line that can be finished at either end.
    BothEnds,
    /// Two threats at once.
    TwoThreats,
    /// One threat on top of another, as in the 7.
    Stacked,
    /// A run of forcing moves.
    Forcing,
    /// A move that forces nothing, and leaves no good reply.
    QuietMove,
    /// A plan for the rest of the game.
    Plan,
    /// A win with no short reason.
    Deep,
    /// A move of the opening that no tactic punishes.
    Opening,
}

impl ForcedWin {
    /// What it is about, for the winner.
    pub fn theme(&self) -> Theme {
        match self.tactic {
            Some(Tactic::WinInOne) => Theme::Win,
            Some(Tactic::BothEndsOpen) => Theme::BothEnds,
            Some(Tactic::TwoThreats) => Theme::TwoThreats,
            Some(Tactic::Stacked | Tactic::Seven) => Theme::Stacked,
            Some(Tactic::ForcingRun) => Theme::Forcing,
            Some(Tactic::NoSafeMove | Tactic::QuietMove) => Theme::QuietMove,
            None if self.plan.is_some() => Theme::Plan,
            None => Theme::Deep,
        }
    }
}
