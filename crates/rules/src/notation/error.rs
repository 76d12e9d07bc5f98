//! Why text is not a game, in words that give the way out.

use std::error::Error;
use std::fmt;
use std::ops::RangeInclusive;

/// The highest column number that is one digit. On a board with a higher one, `12` is column 12,
/// and not two moves.
pub(super) const MAX_DIGIT_COLUMNS: usize = 9;

/// Why text could not be read as moves. Its message names the move and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NotationError {
    move_number: Option<usize>,
    fault: NotationFault,
}

impl NotationError {
    /// Which move of a game was at fault, from 1.
    pub fn move_number(&self) -> Option<usize> {
        self.move_number
    }

    /// What is wrong with that move, for a program that has its own words for it.
    ///
    /// ```
    /// use connect4_rules::{Notation, NotationFault, Rules};
    ///
    /// let error = Notation::ONE_BASED.parse(Rules::CLASSIC, "4444444").unwrap_err();
    /// assert_eq!((error.move_number(), error.fault()), (Some(7), &NotationFault::Full(4)));
    /// ```
    pub fn fault(&self) -> &NotationFault {
        &self.fault
    }

    /// Whether the fault was a column 0, which
    /// [`Notation::ZERO_BASED`](crate::Notation::ZERO_BASED) would read.
    pub fn is_zero_column(&self) -> bool {
        matches!(self.fault, NotationFault::Zero(_))
    }
}

/// The cause of a [`NotationError`].
///
/// Columns are numbered as they were in the text, and a range holds the column numbers that exist.
/// Rows count from 1 at the bottom. Text that is quoted is shortened and escaped, so that it is
/// safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NotationFault {
    /// One move was asked for, and the text is blank.
    Blank(RangeInclusive<usize>),
    /// This text names no column of the board.
    NotAColumn(String, RangeInclusive<usize>),
    /// This text names no column, and may be several moves that lack commas. A board that has a
    /// column 10 needs them, so `4453` is no game there.
    MissingCommas(String, RangeInclusive<usize>),
    /// The column is 0, where columns count from 1.
    Zero(RangeInclusive<usize>),
    /// The column is a letter, on a board that has more than 26 columns.
    NoLetters(RangeInclusive<usize>),
    /// The column with this number is full.
    Full(usize),
    /// The move comes after the end of the game.
    GameOver,
    /// This cell is in row 0, as `d0` is. The number is the row where a disc would land.
    CellBelowBoard(String, usize),
    /// This cell already holds a disc. The number is the row where a disc would land.
    CellTaken(String, usize),
    /// This cell has an empty one under it. The number is the row where a disc would land.
    CellFloating(String, usize),
    /// These moves are run together while others are separated, as `44` is in `44 5 3`.
    RunAmongSeparators(String),
    /// Both ways of naming a column are used, as in `d 4`.
    NumbersAmongLetters,
    /// This turn number does not fit the moves before it, as in `1. d1 2. d2`.
    MisplacedTurn(String),
    /// A comma has no move before it, as in `4,,5`.
    StrayComma,
}

impl NotationFault {
    /// The error for this fault in the move of a game with this `number`, from 1.
    pub(super) fn at_move(self, number: usize) -> NotationError {
        let may_be_run =
            |text: &str| text.len() > 1 && text.starts_with(|first: char| first.is_ascii_digit());
        let fault = match self {
            Self::NotAColumn(text, valid)
                if *valid.end() > MAX_DIGIT_COLUMNS && may_be_run(&text) =>
            {
                Self::MissingCommas(text, valid)
            }
            other => other,
        };
        NotationError { move_number: Some(number), fault }
    }

    /// The error for this fault in a move that was given on its own.
    pub(super) fn of_lone_move(self) -> NotationError {
        NotationError { move_number: None, fault: self }
    }
}

/// The start of `text`, escaped so that it can't act on a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 16;
    let start: String = text.chars().take(LONGEST).flat_map(char::escape_debug).collect();
    if text.chars().nth(LONGEST).is_some() { start + "..." } else { start }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use NotationFault::*;
        if let Some(number) = self.move_number {
            write!(f, "move {number}: ")?;
        }
        let choose = |valid: &RangeInclusive<usize>| {
            format!("choose a column from {} to {}", valid.start(), valid.end())
        };
        let lands = "a disc in that column lands in row";
        match &self.fault {
            Blank(valid) => write!(f, "no column was given; {}", choose(valid)),
            NotAColumn(text, valid) => write!(f, "\"{text}\" is not a column; {}", choose(valid)),
            MissingCommas(text, valid) => {
                write!(
                    f,
                    "\"{text}\" is not a column; {}, with commas between moves",
                    choose(valid)
                )
            }
            Zero(valid) => write!(f, "there is no column 0; {}", choose(valid)),
            NoLetters(valid) => write!(f, "letters stop at 26 columns; {}", choose(valid)),
            Full(number) => write!(f, "column {number} is full"),
            GameOver => f.write_str("the game is over"),
            CellBelowBoard(cell, row) => write!(f, "{cell} is below the board; {lands} {row}"),
            CellTaken(cell, row) => write!(f, "{cell} is taken; {lands} {row}"),
            CellFloating(cell, row) => write!(f, "{cell} would float; {lands} {row}"),
            RunAmongSeparators(text) => write!(
                f,
                "\"{text}\" is not one column; separate all of the moves, or none of them"
            ),
            NumbersAmongLetters => {
                f.write_str("numbers and letters are mixed; write every column the same way")
            }
            MisplacedTurn(turn) => write!(
                f,
                "the turn number \"{turn}.\" is out of place; look for a missing or extra move"
            ),
            StrayComma => {
                f.write_str("nothing stands before a comma; add the move, or remove the comma")
            }
        }
    }
}

impl Error for NotationError {}
