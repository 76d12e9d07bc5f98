//! Why a FEN or a grid is no position, in words that give the way out.

use std::error::Error;
use std::fmt;

use super::impossible::Impossible;
use crate::{NotationError, Rules, RulesError};

/// Why a FEN or a grid could not be read. Its message names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PositionError(pub(super) PositionFault);

impl PositionError {
    /// What is wrong, for a program that has its own words for it.
    ///
    /// ```
    /// use connect4_rules::{Game, PositionFault};
    ///
    /// let error = Game::from_fen("7/7/7/7/3x3/7", 4).unwrap_err();
    /// assert_eq!(error.fault(), &PositionFault::Floating { column: 4, row: 2 });
    /// ```
    pub fn fault(&self) -> &PositionFault {
        &self.0
    }
}

/// The cause of a [`PositionError`].
///
/// Lines, rows and columns here count from 1. Each string is shortened and escaped, so that it is
/// safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PositionFault {
    /// The size makes no game.
    Size(RulesError),
    /// A row is longer or shorter than the top one.
    UnevenRow {
        /// Which row.
        row_from_top: usize,
        /// How many cells it has.
        cells: usize,
        /// How many cells the top row has.
        expected: usize,
    },
    /// A disc has an empty cell under it.
    Floating {
        /// The disc's column, from the left.
        column: usize,
        /// The disc's row, from the bottom.
        row: usize,
    },
    /// No game has these discs, for a reason that no other variant gives.
    Impossible(Impossible),
    /// A FEN has this many of `x` and of `o`, which no game has when `x` starts.
    FenCounts([usize; 2]),
    /// A FEN's row holds this character, which is neither a disc nor a digit.
    FenSymbol(char),
    /// A FEN counts a run of empty cells that no board could have.
    FenRun,
    /// A FEN goes on with this text after the side to move.
    FenExtra(String),
    /// The moves after a FEN can't be played.
    FenMoves(NotationError),
    /// The text holds no grid.
    GridMissing,
    /// The text holds this many grids.
    SeveralGrids(usize),
    /// A grid has this symbol, besides those for the two sides and the empty cell.
    ThirdSymbol(String),
    /// A line beside a grid holds discs, and is not one of its rows.
    UnreadRow {
        /// How many cells the grid's rows have.
        expected: usize,
    },
    /// One side in a grid has at least two discs more than the other.
    GridCounts {
        /// How many discs each side has.
        discs: [usize; 2],
        /// The sides' symbols, in the same order.
        symbols: [String; 2],
    },
    /// The side that is said to move is neither of those in the grid.
    UnknownMover {
        /// The side that was named.
        found: String,
        /// The symbols of the grid's two sides.
        symbols: [String; 2],
    },
    /// The side that is said to move can't be, by the count of the discs.
    WrongMover {
        /// The side that was named.
        found: String,
        /// The side whose turn it is.
        expected: String,
    },
    /// The line with this number has this error.
    AtLine(usize, Box<PositionError>),
}

impl PositionFault {
    /// Adds the number of the `line` at fault to the message. `None` and 0 add nothing.
    pub(super) fn at_line(self, line: Option<usize>) -> Self {
        match line {
            Some(line @ 1..) => Self::AtLine(line, Box::new(PositionError(self))),
            _ => self,
        }
    }

    /// The fault of discs that are `impossible` under `rules`.
    pub(super) fn of(impossible: Impossible, rules: Rules) -> Self {
        match impossible {
            Impossible::Floating(cell) => {
                Self::Floating { column: cell.column + 1, row: rules.row_number(cell) }
            }
            other => Self::Impossible(other),
        }
    }
}

/// The length that all of the rows have. It fails at the first row that differs from the top one.
pub(super) fn common_width(
    mut lengths: impl Iterator<Item = usize>,
) -> Result<usize, PositionFault> {
    let expected = lengths.next().unwrap_or(0);
    match lengths.zip(2..).find(|&(cells, _)| cells != expected) {
        Some((cells, row_from_top)) => {
            Err(PositionFault::UnevenRow { row_from_top, cells, expected })
        }
        None => Ok(expected),
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use PositionFault::*;
        match &self.0 {
            Size(error) => error.fmt(f),
            UnevenRow { row_from_top, cells, expected } => write!(
                f,
                "row {row_from_top} from the top has {cells} cells, and the first has {expected}"
            ),
            Floating { column, row } => write!(
                f,
                "the disc in column {column}, row {row} is floating: the cell under it is empty"
            ),
            Impossible(impossible) => impossible.fmt(f),
            FenCounts([first, second]) => write!(
                f,
                "the counts are wrong: {first} of x and {second} of o, where x starts and so has \
                 as many discs as o, or one more"
            ),
            FenSymbol(symbol) => {
                write!(f, "{symbol:?} is not x, o or a number of empty cells")
            }
            FenRun => write!(f, "a run of empty cells is 1 to {}", Rules::MAX_SIDE),
            FenExtra(field) => {
                write!(f, "\"{field}\" does not belong in a FEN; end it after the side to move")
            }
            FenMoves(error) => write!(f, "after the FEN, {error}"),
            GridMissing => {
                f.write_str("there is no grid; write a line for each row, as in |x|o| | |")
            }
            SeveralGrids(count) => write!(f, "there are {count} grids; give one"),
            ThirdSymbol(found) => write!(
                f,
                "\"{found}\" is no disc; a grid has two kinds of disc, and one of empty cell"
            ),
            UnreadRow { expected } => write!(
                f,
                "it holds discs, but is no row of the grid; give it {expected} cells and keep any \
                 words apart from them, or remove it"
            ),
            AtLine(line, error) => write!(f, "line {line}: {error}"),
            GridCounts { discs: [one, two], symbols: [symbol_one, symbol_two] } => write!(
                f,
                "the counts are wrong: {one} of {symbol_one} and {two} of {symbol_two}, where the \
                 sides take turns and so are at most one disc apart"
            ),
            UnknownMover { found, symbols: [one, two] } => {
                write!(f, "\"{found}\" can't be the side to move; the discs are {one} and {two}")
            }
            WrongMover { found, expected } => {
                write!(f, "by the count of discs the side to move is {expected}, not \"{found}\"")
            }
        }
    }
}

impl Error for PositionError {}
