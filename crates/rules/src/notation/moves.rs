//! Games as lists of moves.

use std::cmp::Ordering;

use super::error::{MAX_DIGIT_COLUMNS, NotationError, NotationFault, excerpt};
use super::tokens::{self, Token};
use crate::{Cell, Game, MoveError, Rules};

/// Past this many columns, the alphabet runs out.
const MAX_LETTER_COLUMNS: usize = 26;

/// Reads and writes moves, with column numbers that count from 1 or from 0.
///
/// ```
/// use connect4_rules::{Notation, Rules};
///
/// let spellings =
///     ["4453", "4 4 5 3", "4,4,5,3", "[4, 4, 5, 3]", "ddec", "d1 d2 e1 c1", "1. D1 D2 2. E1 C1"];
/// for text in spellings {
///     let game = Notation::ONE_BASED.parse(Rules::default(), text)?;
///     assert_eq!(game.moves(), [3, 3, 4, 2]);
///     assert_eq!(Notation::ONE_BASED.format(&game), "4453");
///     assert_eq!(Notation::ZERO_BASED.format(&game), "3342");
/// }
/// # Ok::<(), connect4_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Notation {
    /// The number of the leftmost column.
    first: usize,
}

/// Counts from 1, as people do.
impl Default for Notation {
    fn default() -> Self {
        Self::ONE_BASED
    }
}

impl Notation {
    /// The leftmost column is 1, as people and published position sets count.
    pub const ONE_BASED: Self = Self { first: 1 };
    /// The leftmost column is 0, as this library counts.
    pub const ZERO_BASED: Self = Self { first: 0 };

    /// The number that people see for a column index.
    pub fn number(self, column: usize) -> usize {
        column.saturating_add(self.first)
    }

    /// Reads a game from the empty board. Empty text, or `-`, is the empty board.
    ///
    /// Moves are column numbers, column letters or cells such as `d1`, either all
    /// in one run or all separated by spaces or commas. On a board that has a column 10, numbers
    /// must be separated, since `12` is then one move. Past 26 columns there are no letters.
    ///
    /// ```
    /// use connect4_rules::{Notation, Rules};
    ///
    /// let error = Notation::ONE_BASED.parse(Rules::default(), "4444444").unwrap_err();
    /// assert_eq!(error.to_string(), "move 7: column 4 is full");
    /// ```
    pub fn parse(self, rules: Rules, text: &str) -> Result<Game, NotationError> {
        self.play_on(Game::new(rules), text)
    }

    /// Plays the moves in `text` after those of `game`. An error counts them from 1.
    ///
    /// ```
    /// use connect4_rules::Notation;
    ///
    /// assert_eq!(Notation::ONE_BASED.play_on("44".parse()?, "53")?.to_string(), "4453");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_on(self, mut game: Game, text: &str) -> Result<Game, NotationError> {
        let last_number = self.number(game.rules().columns() - 1);
        let tokens = tokens::split(text, last_number <= MAX_DIGIT_COLUMNS)?;
        for (token, number) in tokens.into_iter().zip(1..) {
            let column = self.resolve(&game, token).map_err(|fault| fault.at_move(number))?;
            game.play(column).expect("the column was checked");
        }
        Ok(game)
    }

    /// Reads one move that is legal in `game`: a number, a letter or a cell.
    ///
    /// ```
    /// use connect4_rules::{Game, Notation};
    ///
    /// assert_eq!(Notation::ONE_BASED.parse_move(&Game::default(), " 4 "), Ok(3));
    /// assert!(Notation::ONE_BASED.parse_move(&Game::default(), "44").is_err());
    /// ```
    pub fn parse_move(self, game: &Game, text: &str) -> Result<usize, NotationError> {
        self.resolve(game, Token::read(text.trim())).map_err(NotationFault::of_lone_move)
    }

    /// Writes a game's moves: a run of digits, or commas past nine columns. The
    /// empty board is `-`.
    pub fn format(self, game: &Game) -> String {
        self.format_moves(game.rules(), game.moves())
    }

    /// Writes any list of columns, as [`format`](Self::format) does.
    pub fn format_moves(self, rules: Rules, moves: &[usize]) -> String {
        if moves.is_empty() {
            return "-".to_owned();
        }
        let separator = if rules.columns() > MAX_DIGIT_COLUMNS { "," } else { "" };
        let numbers: Vec<String> =
            moves.iter().map(|&column| self.number(column).to_string()).collect();
        numbers.join(separator)
    }

    /// The legal column that `token` names.
    fn resolve(self, game: &Game, token: Token<'_>) -> Result<usize, NotationFault> {
        let rules = game.rules();
        let range = self.first..=self.number(rules.columns() - 1);
        let text = || excerpt(token.text());
        let not_a_column = || NotationFault::NotAColumn(text(), range.clone());
        let column = match token {
            Token::Number("0") if self.first == 1 => return Err(NotationFault::Zero(range)),
            // "01" may be two moves that lost their separator.
            Token::Number(digits) if digits.len() > 1 && digits.starts_with('0') => None,
            Token::Number(digits) => digits.parse::<usize>().ok().map(|number| number - self.first),
            Token::Cell { .. } if rules.columns() > MAX_LETTER_COLUMNS => {
                return Err(NotationFault::NoLetters(range));
            }
            Token::Cell { column, .. } => Some(column),
            Token::Other("") => return Err(NotationFault::Blank(range)),
            Token::Other(_) => None,
        };
        let column = column.filter(|&column| column < rules.columns()).ok_or_else(not_a_column)?;
        let landing: Cell = game.landing_cell(column).map_err(|error| match error {
            MoveError::ColumnFull(_) => NotationFault::Full(self.number(column)),
            MoveError::GameOver => NotationFault::GameOver,
            MoveError::NoSuchColumn(_) => not_a_column(),
        })?;
        let Token::Cell { row: Some(row), .. } = token else { return Ok(column) };
        let landing = rules.row_number(landing);
        match row.cmp(&landing) {
            Ordering::Equal => Ok(column),
            _ if row == 0 => Err(NotationFault::CellBelowBoard(text(), landing)),
            Ordering::Less => Err(NotationFault::CellTaken(text(), landing)),
            Ordering::Greater => Err(NotationFault::CellFloating(text(), landing)),
        }
    }
}
