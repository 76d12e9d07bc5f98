//! Why text is not a game, in words that give the way out.

use std::error::Error;
use std::fmt;
use std::ops::RangeInclusive;

/// The highest column number that is one digit. On a board with a higher one, `12` is column 12,
/// and not two moves.
pub(super) const MAX_DIGIT_COLUMNS: usize = 9;
/// Past this many columns, the alphabet runs out.
pub(super) const MAX_LETTER_COLUMNS: usize = 26;

/// Why text could not be read as moves. Its message names the move and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NotationError {
    move_number: Option<usize>,
    cause: Cause,
}

impl NotationError {
    /// Which move of a game was at fault, from 1.
    pub fn move_number(&self) -> Option<usize> {
        self.move_number
    }

    /// Whether the fault was a column 0, which
    /// [`Notation::ZERO_BASED`](crate::Notation::ZERO_BASED) would read.
    pub fn is_zero_column(&self) -> bool {
        matches!(self.cause, Cause::Zero(_))
    }
}

/// The column numbers that exist.
type Valid = RangeInclusive<usize>;

/// What is wrong with a move. Each text in it is an [`excerpt`], so it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cause {
    /// The text names no column of this board.
    NotAColumn { text: String, valid: Valid },
    /// The column is 0, where columns count from 1.
    Zero(Valid),
    /// The column is a letter, on a board that is too wide for letters.
    NoLetters(Valid),
    /// The column with this number is full.
    Full(usize),
    /// The move comes after the end of the game.
    GameOver,
    /// A cell such as `d3` is in `row`, but a disc in its column lands in another.
    WrongRow { text: String, row: usize, landing: usize },
    /// Some moves are run together and others are not, as in `44 5 3`.
    RunAmongSeparators(String),
    /// Both ways of naming a column are used, as in `d 4`.
    NumbersAmongLetters,
    /// This turn number does not fit the moves before it, as in `1. d1 2. d2`.
    MisplacedTurn(String),
    /// A comma has no move before it, as in `4,,5`.
    Missing,
}

impl Cause {
    /// The error for this cause in the move with this `number`, from 1.
    pub(super) fn at_move(self, number: usize) -> NotationError {
        NotationError { move_number: Some(number), cause: self }
    }
}

/// The start of `text`, escaped so that it can't act on a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 16;
    let start: String = text.chars().take(LONGEST).flat_map(char::escape_debug).collect();
    if text.chars().nth(LONGEST).is_some() { start + "..." } else { start }
}

impl From<Cause> for NotationError {
    fn from(cause: Cause) -> Self {
        Self { move_number: None, cause }
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.move_number {
            write!(f, "move {number}: ")?;
        }
        let choose =
            |valid: &Valid| format!("choose a column from {} to {}", valid.start(), valid.end());
        match &self.cause {
            Cause::NotAColumn { text, valid } if text.is_empty() => {
                write!(f, "no column was given; {}", choose(valid))
            }
            Cause::NotAColumn { text, valid } => {
                write!(f, "\"{text}\" is not a column; {}", choose(valid))?;
                let lost_separators = self.move_number.is_some()
                    && *valid.end() > MAX_DIGIT_COLUMNS
                    && text.len() > 1
                    && text.starts_with(|c: char| c.is_ascii_digit());
                if lost_separators {
                    f.write_str(", with commas between moves")?;
                }
                Ok(())
            }
            Cause::Zero(valid) => write!(f, "there is no column 0; {}", choose(valid)),
            Cause::NoLetters(valid) => {
                write!(f, "letters stop at {MAX_LETTER_COLUMNS} columns; {}", choose(valid))
            }
            Cause::Full(number) => write!(f, "column {number} is full"),
            Cause::GameOver => f.write_str("the game is over"),
            Cause::WrongRow { text, row, landing } => {
                let fault = match *row {
                    0 => "is below the board",
                    row if row < *landing => "is taken",
                    _ => "would float",
                };
                write!(f, "{text} {fault}; a disc in that column lands in row {landing}")
            }
            Cause::RunAmongSeparators(text) => write!(
                f,
                "\"{text}\" is not one column; separate all of the moves, or none of them"
            ),
            Cause::NumbersAmongLetters => {
                f.write_str("numbers and letters are mixed; write every column the same way")
            }
            Cause::MisplacedTurn(turn) => {
                write!(
                    f,
                    "the turn number \"{turn}.\" is out of place; look for a missing or extra move"
                )
            }
            Cause::Missing => {
                f.write_str("nothing stands before a comma; add the move, or remove the comma")
            }
        }
    }
}

impl Error for NotationError {}
