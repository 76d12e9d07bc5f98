//! The levels, and how each of the weaker ones falls short.

use std::fmt;
use std::str::FromStr;

use super::lines::Slant;

/// How well the computer plays.
///
/// ```
/// use connect4_engine::Level;
///
/// assert_eq!("Hard".parse(), Ok(Level::Hard));
/// assert_eq!(Level::Hard.to_string(), "hard");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Level {
    /// Any legal column.
    Random,
    /// Takes a win in one, but looks no further than the next move and often overlooks a line.
    Beginner,
    /// Also blocks every single threat.
    Easy,
    /// Looks two moves ahead, and seldom overlooks a line.
    Medium,
    /// Looks several moves ahead, and plans for the end of the game.
    Hard,
    /// Plays a proven best move wherever it can find one in time, which on 7×6 is always.
    /// Otherwise it plays its best guess.
    Perfect,
}

/// What a player sees of the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// How many discs ahead it looks.
    pub depth: u32,
    /// How many positions it may look at.
    pub nodes: u64,
    pub overlooks: Overlooks,
    /// The most that chance adds to a column's estimate.
    pub noise: u32,
    /// Whether it follows forced moves past its depth, and knows who runs out of moves first.
    pub plans: bool,
}

impl Skill {
    /// The same, looking no deeper than `limit` but always at the next move.
    pub fn at_most_deep(self, limit: Option<u32>) -> Self {
        Self { depth: self.depth.min(limit.unwrap_or(u32::MAX)).max(1), ..self }
    }
}

/// The chance in 100 that a player overlooks a line, drawn anew for each line and move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overlooks {
    pub upright: u32,
    pub across: u32,
    pub diagonal: u32,
}

impl Overlooks {
    pub fn percent(self, slant: Slant) -> u32 {
        match slant {
            Slant::Upright => self.upright,
            Slant::Across => self.across,
            Slant::Diagonal => self.diagonal,
        }
    }
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Level] =
        &[Self::Random, Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The level's name on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    pub(super) fn skill(self) -> Skill {
        match self {
            Self::Random | Self::Beginner => Skill {
                depth: 1,
                nodes: 1_000,
                overlooks: Overlooks { upright: 48, across: 58, diagonal: 78 },
                noise: 100,
                plans: false,
            },
            Self::Easy => Skill {
                depth: 1,
                nodes: 1_000,
                overlooks: Overlooks { upright: 20, across: 30, diagonal: 48 },
                noise: 54,
                plans: false,
            },
            Self::Medium => Skill {
                depth: 3,
                nodes: 10_000,
                overlooks: Overlooks { upright: 5, across: 7, diagonal: 15 },
                noise: 34,
                plans: false,
            },
            Self::Hard => Skill {
                depth: 5,
                nodes: 60_000,
                overlooks: Overlooks { upright: 0, across: 0, diagonal: 2 },
                noise: 40,
                plans: true,
            },
            Self::Perfect => Skill {
                depth: u32::MAX,
                nodes: u64::MAX,
                overlooks: Overlooks { upright: 0, across: 0, diagonal: 0 },
                noise: 2,
                plans: true,
            },
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the levels are random, beginner, easy, medium, hard and perfect")]
#[non_exhaustive]
pub struct UnknownLevel;

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        Self::ALL
            .iter()
            .copied()
            .find(|level| level.name().eq_ignore_ascii_case(text))
            .ok_or(UnknownLevel)
    }
}
