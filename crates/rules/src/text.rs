//! Sides, rules and games as text. For each of them, `parse` reads what `to_string` writes.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use crate::notation::excerpt;
use crate::{Game, Notation, NotationError, PositionError, Rules, RulesError, Side};

/// Why text could not be parsed as a [`Side`], [`Rules`] or a [`Game`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseError {
    /// Text that starts like this names no side.
    NotASide(String),
    /// Text that starts like this is not written as a board's size.
    NotASize(String),
    /// The size makes no game.
    Rules(RulesError),
    /// The moves make no game.
    Moves(NotationError),
    /// The FEN is no position.
    Position(PositionError),
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotASide(text) => write!(f, "\"{text}\" is not a side; write first or second"),
            Self::NotASize(text) => write!(
                f,
                "\"{text}\" is not a board; write columns x rows, as in 7x6 or 9x7 connect 5"
            ),
            Self::Rules(error) => error.fmt(f),
            Self::Moves(error) => error.fmt(f),
            Self::Position(error) => error.fmt(f),
        }
    }
}

impl Error for ParseError {}

/// Reads `first` or `second`, in any letter case.
impl FromStr for Side {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_named = |side: &Side| side.to_string().eq_ignore_ascii_case(text.trim());
        Side::BOTH.into_iter().find(is_named).ok_or_else(|| ParseError::NotASide(excerpt(text)))
    }
}

/// Reads columns and then rows, as boards are usually named. The line length is 4
/// unless it is given.
///
/// ```
/// use connect4_rules::Rules;
///
/// assert_eq!("7x6".parse(), Ok(Rules::CLASSIC));
/// let wide: Rules = "9x7 connect 5".parse()?;
/// assert_eq!(wide.to_string(), "9 wide, 7 high, connect 5");
/// assert_eq!(wide.to_string().parse(), Ok(wide));
/// # Ok::<(), connect4_rules::ParseError>(())
/// ```
impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let not_a_size = || ParseError::NotASize(excerpt(text));
        let number = |word: &str| word.parse::<usize>().map_err(|_| not_a_size());
        let spaced = text.to_ascii_lowercase().replace(['x', '×'], " x ").replace(',', " ");
        let words: Vec<&str> = spaced.split_whitespace().collect();

        let (size, connect) = match words.as_slice() {
            [size @ .., "connect", connect] => (size, number(connect)?),
            size => (size, Rules::CLASSIC.connect()),
        };
        let ([columns, "x", rows] | [columns, "wide", rows, "high"]) = size else {
            return Err(not_a_size());
        };
        Rules::new(number(rows)?, number(columns)?, connect).map_err(ParseError::Rules)
    }
}

/// Reads moves in any spelling of [`Notation::ONE_BASED`], or a [FEN](Game::from_fen). The
/// board is the classic one, unless its size and a colon come first. A FEN has its own size.
///
/// ```
/// use connect4_rules::Game;
///
/// assert_eq!("4453".parse::<Game>()?.moves(), [3, 3, 4, 2]);
/// assert_eq!("9x7: 59".parse::<Game>()?.rules().columns(), 9);
/// # Ok::<(), connect4_rules::ParseError>(())
/// ```
impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (rules, moves) = match text.split_once(':') {
            Some((size, moves)) => (size.parse()?, moves),
            None => (Rules::CLASSIC, text),
        };
        if moves.contains('/') || moves.contains(" moves") {
            return Game::from_fen(moves, rules.connect()).map_err(ParseError::Position);
        }
        Notation::ONE_BASED.parse(rules, moves).map_err(ParseError::Moves)
    }
}

/// Writes the moves, after the size if it is not the classic one: `4453`, or
/// `9x7 connect 5: 59`. Given discs are written as a FEN: `7/7/7/7/7/3x3 o moves 45`.
/// For a picture of the board, use [`Game::to_grid`].
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules();
        let mut moves = Notation::ONE_BASED.format_moves(rules, self.played_moves());
        if self.given_discs() > 0 {
            moves = format!("{} moves {moves}", self.rewound(0).to_fen());
        }
        if rules == Rules::CLASSIC {
            return f.pad(&moves);
        }
        let mut size = format!("{}x{}", rules.columns(), rules.rows());
        if rules.connect() != Rules::CLASSIC.connect() {
            size += &format!(" connect {}", rules.connect());
        }
        f.pad(&format!("{size}: {moves}"))
    }
}
