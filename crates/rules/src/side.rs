//! The two sides of a game.

use std::fmt;
use std::ops::Not;

/// One of the two sides, named for the order in which they move. It displays as
/// `first` or `second`.
///
/// ```
/// use connect4_rules::Side;
///
/// assert_eq!(!Side::First, Side::Second);
/// assert_eq!("second".parse(), Ok(Side::Second));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Side {
    /// The side that starts.
    First,
    /// The side that replies.
    Second,
}

impl Side {
    /// Both sides, in the order in which they move.
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    /// The side that drops the next disc when `discs` are on the board.
    ///
    /// ```
    /// use connect4_rules::Side;
    ///
    /// assert_eq!(Side::after(0), Side::First);
    /// assert_eq!(Side::after(7), Side::Second);
    /// ```
    pub fn after(discs: usize) -> Side {
        Self::BOTH[discs % 2]
    }

    /// The other side, which `!side` gives too.
    pub fn opponent(self) -> Side {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 for the first side and 1 for the second, to index a pair.
    pub fn index(self) -> usize {
        self as usize
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        self.opponent()
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first",
            Self::Second => "second",
        })
    }
}
