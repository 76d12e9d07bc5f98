//! Why a FEN or a grid is no position, in words that give the way out.

use std::error::Error;
use std::fmt;

use super::impossible::Impossible;
use crate::{NotationError, Rules, RulesError};

/// Why a FEN or a grid could not be read. Its message names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PositionError(pub(super) Fault);

/// The cause of a [`PositionError`]. Lines, rows and columns here count from 1, and symbols are
/// already safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Fault {
    Size(RulesError),
    UnevenRow { row_from_top: usize, cells: usize, expected: usize },
    Floating { column: usize, row: usize },
    Impossible(Impossible),
    FenCounts([usize; 2]),
    FenSymbol(char),
    FenRun,
    FenExtra(String),
    FenMoves(NotationError),
    GridMissing,
    SeveralGrids(usize),
    ThirdSymbol(String),
    UnreadRow { expected: usize },
    GridCounts { discs: [usize; 2], symbols: [String; 2] },
    UnknownMover { found: String, symbols: [String; 2] },
    WrongMover { found: String, expected: String },
    AtLine(usize, Box<PositionError>),
}

impl Fault {
    /// Adds the number of the `line` at fault to the message. `None` and 0 add nothing.
    pub fn at_line(self, line: Option<usize>) -> Self {
        match line {
            Some(line @ 1..) => Self::AtLine(line, Box::new(PositionError(self))),
            _ => self,
        }
    }

    /// The fault of discs that are `impossible` under `rules`.
    pub fn of(impossible: Impossible, rules: Rules) -> Self {
        match impossible {
            Impossible::Floating(cell) => {
                Self::Floating { column: cell.column + 1, row: rules.row_number(cell) }
            }
            other => Self::Impossible(other),
        }
    }
}

/// The length that all of the rows have. It fails at the first row that differs from the top one.
pub(super) fn common_width(mut lengths: impl Iterator<Item = usize>) -> Result<usize, Fault> {
    let expected = lengths.next().unwrap_or(0);
    match lengths.zip(2..).find(|&(cells, _)| cells != expected) {
        Some((cells, row_from_top)) => Err(Fault::UnevenRow { row_from_top, cells, expected }),
        None => Ok(expected),
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Fault::Size(error) => error.fmt(f),
            Fault::UnevenRow { row_from_top, cells, expected } => write!(
                f,
                "row {row_from_top} from the top has {cells} cells, and the first has {expected}"
            ),
            Fault::Floating { column, row } => write!(
                f,
                "the disc in column {column}, row {row} is floating: the cell under it is empty"
            ),
            Fault::Impossible(impossible) => impossible.fmt(f),
            Fault::FenCounts([first, second]) => write!(
                f,
                "the counts are wrong: {first} of x and {second} of o, where x starts and so has \
                 as many discs as o, or one more"
            ),
            Fault::FenSymbol(symbol) => {
                write!(f, "{symbol:?} is not x, o or a number of empty cells")
            }
            Fault::FenRun => write!(f, "a run of empty cells is 1 to {}", Rules::MAX_SIDE),
            Fault::FenExtra(field) => {
                write!(f, "\"{field}\" does not belong in a FEN; end it after the side to move")
            }
            Fault::FenMoves(error) => write!(f, "after the FEN, {error}"),
            Fault::GridMissing => {
                f.write_str("there is no grid; write a line for each row, as in |x|o| | |")
            }
            Fault::SeveralGrids(count) => write!(f, "there are {count} grids; give one"),
            Fault::ThirdSymbol(found) => write!(
                f,
                "\"{found}\" is no disc; a grid has two kinds of disc, and one of empty cell"
            ),
            Fault::UnreadRow { expected } => write!(
                f,
                "it holds discs, but is no row of the grid; give it {expected} cells and keep any \
                 words apart from them, or remove it"
            ),
            Fault::AtLine(line, error) => write!(f, "line {line}: {error}"),
            Fault::GridCounts { discs: [one, two], symbols: [symbol_one, symbol_two] } => write!(
                f,
                "the counts are wrong: {one} of {symbol_one} and {two} of {symbol_two}, where the \
                 sides take turns and so are at most one disc apart"
            ),
            Fault::UnknownMover { found, symbols: [one, two] } => {
                write!(f, "\"{found}\" can't be the side to move; the discs are {one} and {two}")
            }
            Fault::WrongMover { found, expected } => {
                write!(f, "by the count of discs the side to move is {expected}, not \"{found}\"")
            }
        }
    }
}

impl Error for PositionError {}
