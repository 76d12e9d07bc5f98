//! The size of a game.

use std::error::Error;
use std::fmt;

use crate::Cell;

/// A board size and a line length that make a playable game.
///
/// The default is [`Rules::CLASSIC`]. Text names the columns first, as people do, and
/// [`Rules::new`] takes the rows first.
///
/// ```
/// use connect4_rules::Rules;
///
/// assert_eq!("7x6".parse(), Ok(Rules::CLASSIC));
/// assert_eq!(Rules::new(6, 7, 4), Ok(Rules::CLASSIC));
/// assert!(Rules::new(3, 3, 4).is_err(), "no line of four fits");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    rows: usize,
    columns: usize,
    connect: usize,
}

impl Rules {
    /// The classic game: 7 columns, 6 rows, connect 4.
    pub const CLASSIC: Rules = Rules { rows: 6, columns: 7, connect: 4 };

    /// The most rows, and the most columns, that a game can have.
    pub const MAX_SIDE: usize = 64;

    /// The shortest line that can win.
    pub const MIN_CONNECT: usize = 2;

    /// Checks a size: rows and columns are each 1 to [`MAX_SIDE`](Self::MAX_SIDE),
    /// and the line is at least 2 long and fits on the board.
    ///
    /// The rows come first, so the board that people call 7×6 is `new(6, 7, 4)`.
    pub fn new(rows: usize, columns: usize, connect: usize) -> Result<Self, RulesError> {
        let longest = rows.max(columns);
        if !(1..=Self::MAX_SIDE).contains(&rows) {
            Err(RulesError::Rows(rows))
        } else if !(1..=Self::MAX_SIDE).contains(&columns) {
            Err(RulesError::Columns(columns))
        } else if !(Self::MIN_CONNECT..=longest).contains(&connect) {
            Err(RulesError::Connect { connect, longest })
        } else {
            Ok(Self { rows, columns, connect })
        }
    }

    /// The board's height.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The board's width.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// How many discs in a line win.
    pub fn connect(self) -> usize {
        self.connect
    }

    /// How many discs fill the board.
    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    /// Every cell, column by column from the top left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.columns)
            .flat_map(move |column| (0..self.rows).map(move |row| Cell { column, row }))
    }

    /// A cell's row as people count it, from 1 at the bottom.
    ///
    /// ```
    /// use connect4_rules::{Cell, Rules};
    ///
    /// assert_eq!(Rules::default().row_number(Cell { column: 0, row: 5 }), 1);
    /// ```
    pub fn row_number(self, cell: Cell) -> usize {
        self.rows.saturating_sub(cell.row)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rows, columns, connect } = self;
        write!(f, "{columns} wide, {rows} high, connect {connect}")
    }
}

/// Why a size makes no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RulesError {
    /// This many rows is too few or too many.
    Rows(usize),
    /// This many columns is too few or too many.
    Columns(usize),
    /// The line is too short to be a game, or too long for the board.
    Connect {
        /// The length that was asked for.
        connect: usize,
        /// The longest line that fits.
        longest: usize,
    },
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let min = Rules::MIN_CONNECT;
        let max = Rules::MAX_SIDE;
        match *self {
            Self::Rows(rows) => write!(f, "a board has 1 to {max} rows, not {rows}"),
            Self::Columns(columns) => write!(f, "a board has 1 to {max} columns, not {columns}"),
            Self::Connect { connect, .. } if connect < min => {
                write!(f, "a winning line is at least {min} discs long, not {connect}")
            }
            Self::Connect { connect, longest } => write!(
                f,
                "a line of {connect} does not fit on this board, where the longest is {longest}; \
                 connect fewer, or use a larger board"
            ),
        }
    }
}

impl Error for RulesError {}
