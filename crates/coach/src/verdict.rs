//! How good a move was: by proofs, or failing those by estimates.

use connect4_engine::{Outcome, Score};
use serde::{Deserialize, Serialize};

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It has the top score.
    Best,
    /// It keeps the result.
    Good,
    /// It turns a win into a draw.
    MissedWin,
    /// It turns a win or a draw into a loss.
    Blunder,
    /// There was no proof in time.
    Unknown,
}

impl Verdict {
    /// Its name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::MissedWin => "missed-win",
            Self::Blunder => "blunder",
            Self::Unknown => "unknown",
        }
    }

    /// The verdict on a move that leads to `result`, in a position that `had` that outcome.
    pub(crate) fn of_outcomes(result: Outcome, had: Outcome) -> Self {
        match result {
            _ if result >= had => Self::Good,
            Outcome::Draw => Self::MissedWin,
            _ => Self::Blunder,
        }
    }

    /// Whether it changed the result.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::MissedWin | Self::Blunder)
    }
}

/// A move's score beside the best that its player had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProvenScores {
    /// The score of the move.
    pub played: Score,
    /// The score of the position.
    pub top: Score,
}

/// A move's chances in a hundred, beside the best that its player had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chances {
    /// Those of the move.
    pub played: u8,
    /// Those of the best column.
    pub top: u8,
}

impl Chances {
    /// How many points the move gave away.
    pub fn cost(self) -> u8 {
        self.top.saturating_sub(self.played)
    }
}
