//! The levels, and how each of the weaker ones falls short.

use std::fmt;
use std::str::FromStr;

/// How well the computer plays.
///
/// ```
/// use connect4_engine::Level;
///
/// assert_eq!("Hard".parse(), Ok(Level::Hard));
/// assert_eq!(Level::Hard.to_string(), "hard");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    Perfect,
}

/// What a player sees of the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    /// How many discs ahead it looks, and how many positions it may look at.
    pub depth: u32,
    pub nodes: u64,
    /// The chance in 100 that it overlooks a line on this move: upright, across, diagonal.
    pub overlooks: [u32; 3],
    /// How far its taste in columns wanders, in the units of an estimate.
    pub whim: u32,
    /// Whether it follows forced moves past its depth, and knows who runs out of moves first.
    pub plans: bool,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Level] =
        &[Self::Random, Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The level's name on the command line and in files.
    pub fn name(self) -> &'static str {
        ["random", "beginner", "easy", "medium", "hard", "perfect"][self as usize]
    }

    pub(super) fn sight(self) -> Sight {
        let (depth, nodes, overlooks, whim, plans) = match self {
            Self::Random | Self::Beginner => (1, 1_000, [48, 58, 78], 100, false),
            Self::Easy => (1, 1_000, [20, 30, 48], 54, false),
            Self::Medium => (3, 10_000, [5, 7, 15], 34, false),
            Self::Hard => (5, 60_000, [0, 0, 2], 40, true),
            Self::Perfect => (u32::MAX, u64::MAX, [0, 0, 0], 2, true),
        };
        Sight { depth, nodes, overlooks, whim, plans }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
