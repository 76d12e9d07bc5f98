//! Why discs are no position.

use std::error::Error;
use std::fmt;

use crate::Cell;

/// Why no game has these discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Impossible {
    /// The disc in this cell has an empty cell under it.
    Floating(Cell),
    /// The sides have this many discs. The first must have as many as the second, or one more.
    Counts([usize; 2]),
    /// A line was complete before the last disc.
    PlayAfterWin,
    /// No order of moves stacks the discs with the sides taking turns.
    Unreachable,
    /// The search for an order of moves gave up. On the classic board it never does.
    SearchLimit,
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Floating(cell) => write!(
                f,
                "a disc in column {} is floating: the cell under it is empty",
                cell.column + 1
            ),
            Self::Counts([first, second]) => write!(
                f,
                "the counts are wrong: the first side has {first} discs, and the second {second}"
            ),
            Self::PlayAfterWin => {
                f.write_str("play went on after a win: a line was complete before the last disc")
            }
            Self::Unreachable => f.write_str(
                "no order of moves reaches this position with the two sides taking turns",
            ),
            Self::SearchLimit => f.write_str(
                "no order of moves was found within the limit of the search; give the moves instead",
            ),
        }
    }
}

impl Error for Impossible {}
