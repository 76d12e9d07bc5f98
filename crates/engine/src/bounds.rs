//! What an unfinished proof says.

use std::fmt;
use std::ops::Neg;

use connect4_rules::Game;

use crate::{Outcome, Score};

/// The range that a score is proven to lie in, both ends included. It displays as
/// `LOW..HIGH`, or as the score once the two meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "[Score; 2]", try_from = "[Score; 2]"))]
pub struct Bounds {
    pub(crate) low: i32,
    pub(crate) high: i32,
}

impl Bounds {
    /// What is known of `game` without a search.
    pub(crate) fn widest(game: &Game) -> Self {
        Self { low: -Score::win_after(game, 1).0, high: Score::win_after(game, 0).0 }
    }

    /// The least that the score can be.
    pub fn low(self) -> Score {
        Score(self.low)
    }

    /// The most that the score can be.
    pub fn high(self) -> Score {
        Score(self.high)
    }

    /// The score, if it is known exactly.
    pub fn exact(self) -> Option<Score> {
        (self.low == self.high).then_some(self.low())
    }

    /// The outcome, if it is known.
    pub fn outcome(self) -> Option<Outcome> {
        let worst = self.low().outcome();
        (worst == self.high().outcome()).then_some(worst)
    }

    /// The bounds of a position that has a choice of these two moves.
    pub fn best_of(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.max(other.high) }
    }

    /// What these and `other` bounds on the same score prove together.
    pub(crate) fn within(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// Whether the score is at least `target`, if that is known.
    pub(crate) fn reaches(self, target: i32) -> Option<bool> {
        if self.low >= target {
            Some(true)
        } else if self.high < target {
            Some(false)
        } else {
            None
        }
    }
}

impl From<Score> for Bounds {
    fn from(Score(score): Score) -> Self {
        Self { low: score, high: score }
    }
}

/// The low end, and then the high one.
impl From<Bounds> for [Score; 2] {
    fn from(bounds: Bounds) -> Self {
        [bounds.low(), bounds.high()]
    }
}

/// From the low end and the high one, which must be in that order.
impl TryFrom<[Score; 2]> for Bounds {
    type Error = &'static str;

    fn try_from([low, high]: [Score; 2]) -> Result<Self, Self::Error> {
        if low > high {
            return Err("the low bound is above the high one");
        }
        Ok(Self { low: low.0, high: high.0 })
    }
}

impl Neg for Bounds {
    type Output = Self;

    /// The same bounds, from the opponent's side.
    fn neg(self) -> Self {
        Self { low: (-self.high()).0, high: (-self.low()).0 }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exact() {
            Some(score) => score.fmt(f),
            None => f.pad(&format!("{}..{}", self.low, self.high)),
        }
    }
}
