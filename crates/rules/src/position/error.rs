//! Why a FEN or a grid is no position, in words that give the way out.

use std::error::Error;
use std::fmt;

use crate::{Rules, RulesError};

/// Why a FEN or a grid could not be read. Its message names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PositionError(pub(super) Fault);

/// Lines, rows and columns here count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Fault {
    Size(RulesError),
    UnevenRow { row_from_top: usize, cells: usize, expected: usize },
    Floating { column: usize, row: usize },
    Counts { discs: [usize; 2], symbols: [char; 2] },
    PlayAfterWin,
    Unreachable,
    SearchLimit,
    FenSymbol(char),
    FenRun,
    FenSide { expected: char, found: String },
    FenExtra(String),
    GridMissing,
    GridEdge { line: usize },
    GridSymbol { line: usize, found: String, symbols: [char; 2] },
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
            Fault::Counts { discs: [first, second], symbols: [starter, other] } => write!(
                f,
                "the counts are wrong: {first} of {starter} and {second} of {other}, where \
                 {starter} starts and so has as many discs as {other}, or one more"
            ),
            Fault::PlayAfterWin => {
                f.write_str("play went on after a win: a line was complete before the last disc")
            }
            Fault::Unreachable => f.write_str(
                "no order of moves reaches this position with the two sides taking turns",
            ),
            Fault::SearchLimit => f.write_str(
                "no order of moves was found within the limit of the search; give the moves instead",
            ),
            Fault::FenSymbol(symbol) => {
                write!(f, "{symbol:?} is not x, o or a number of empty cells")
            }
            Fault::FenRun => write!(f, "a run of empty cells is 1 to {}", Rules::MAX_SIDE),
            Fault::FenSide { expected, found } => {
                write!(f, "by the count of discs the side to move is {expected}, not \"{found}\"")
            }
            Fault::FenExtra(field) => {
                write!(f, "\"{field}\" does not belong in a FEN; end it after the side to move")
            }
            Fault::GridMissing => {
                f.write_str("there is no grid; write a line for each row, as in |x|o| | |")
            }
            Fault::GridEdge { line } => write!(f, "line {line} should start and end with |"),
            Fault::GridSymbol { line, found, symbols: [first, second] } => {
                write!(f, "line {line}: \"{found}\" is no disc; write {first}, {second} or a space")
            }
        }
    }
}

impl Error for PositionError {}
