//! Turns, endings and winning cells.

use std::error::Error;
use std::fmt;

use crate::line::lines_through;
use crate::{Board, Cell, Counter, Player, Rules, Side};

/// How a game stands. It displays as `first to move`, `second won` or `tied`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Status {
    /// The game goes on, with this side to move.
    Playing(Side),
    /// This side made a line.
    Won(Side),
    /// The board is full, and nobody made a line.
    Tied,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Playing(side) => f.pad(&format!("{side} to move")),
            Self::Won(side) => f.pad(&format!("{side} won")),
            Self::Tied => f.pad("tied"),
        }
    }
}

/// Why a move is illegal. Its message counts columns from 1, as people do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveError {
    /// The board has no column with this index.
    NoSuchColumn(usize),
    /// The column with this index has no room.
    ColumnFull(usize),
    /// The game is already won or tied.
    GameOver,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoSuchColumn(column) => write!(f, "there is no column {}", column as u128 + 1),
            Self::ColumnFull(column) => write!(f, "column {} is full", column as u128 + 1),
            Self::GameOver => f.write_str("the game is over"),
        }
    }
}

impl Error for MoveError {}

/// A legal game, from the empty board to wherever it stands now.
///
/// It is cheap to clone and can cross threads. A drop looks only at the lines
/// through the new disc, so its cost does not grow with the board.
///
/// ```
/// use connect4_rules::{Game, MoveError, Rules, Side};
///
/// let mut game = Game::new(Rules::new(1, 4, 3)?);
/// let cell = game.play(2)?;
/// assert_eq!(game.get(cell), Some(Side::First));
/// assert_eq!(game.play(2), Err(MoveError::ColumnFull(2)));
/// assert_eq!(game.to_move(), Some(Side::Second));
/// assert_eq!(game.legal_columns().collect::<Vec<_>>(), [0, 1, 3]);
/// assert_eq!(game.undo(), Some(2));
/// assert!(game.moves().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    /// Column by column, each from the top.
    cells: Vec<Option<Side>>,
    /// How many empty cells each column has.
    room: Vec<usize>,
    moves: Vec<usize>,
    /// How many of the first moves were never played, and only stand for a position.
    given: usize,
    status: Status,
}

impl Game {
    /// An empty board, with the first side to move.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            cells: vec![None; rules.area()],
            room: vec![rules.rows(); rules.columns()],
            moves: Vec::new(),
            given: 0,
            status: Status::Playing(Side::First),
        }
    }

    /// The game after `moves`, which are columns from 0. For text, use `parse`.
    ///
    /// ```
    /// use connect4_rules::{Game, Rules};
    ///
    /// assert_eq!(Game::from_moves(Rules::CLASSIC, [3, 3, 4])?.to_string(), "445");
    /// # Ok::<(), connect4_rules::MoveError>(())
    /// ```
    pub fn from_moves(
        rules: Rules,
        moves: impl IntoIterator<Item = usize>,
    ) -> Result<Self, MoveError> {
        let mut game = Self::new(rules);
        for column in moves {
            game.play(column)?;
        }
        Ok(game)
    }

    /// The board size and line length.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The side to move, unless the game is over.
    pub fn to_move(&self) -> Option<Side> {
        match self.status {
            Status::Playing(side) => Some(side),
            Status::Won(_) | Status::Tied => None,
        }
    }

    /// Whether the game is won or tied.
    pub fn is_over(&self) -> bool {
        self.to_move().is_none()
    }

    /// A column for each disc, in order from the empty board. Those for any
    /// [given discs](Self::given_discs) are only one order that reaches them.
    pub fn moves(&self) -> &[usize] {
        &self.moves
    }

    /// How many discs the game began with, from a FEN, a grid or [`from_discs`](Self::from_discs).
    /// Their order is not known, so they can't be undone.
    pub fn given_discs(&self) -> usize {
        self.given
    }

    /// The moves that are known to have been played: those after any given discs.
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// let game = Game::from_fen("7/7/7/7/3o3/3x3", 4)?.after(2)?;
    /// assert_eq!(game.given_discs(), 2);
    /// assert_eq!(game.played_moves(), [2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn played_moves(&self) -> &[usize] {
        &self.moves[self.given..]
    }

    /// The same position, with every disc [given](Self::given_discs).
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// assert_eq!("4453".parse::<Game>()?.without_history().undo(), None);
    /// # Ok::<(), connect4_rules::ParseError>(())
    /// ```
    #[must_use]
    pub fn without_history(self) -> Self {
        Self { given: self.moves.len(), ..self }
    }

    /// Whose disc is at `cell`, if the cell exists and holds one.
    pub fn get(&self, cell: Cell) -> Option<Side> {
        if self.is_on_board(cell) { self.cells[self.index(cell)] } else { None }
    }

    /// Where a disc dropped in `column` would land, or why it can't be dropped.
    pub fn landing_cell(&self, column: usize) -> Result<Cell, MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        let room = self.room.get(column).ok_or(MoveError::NoSuchColumn(column))?;
        let row = room.checked_sub(1).ok_or(MoveError::ColumnFull(column))?;
        Ok(Cell { column, row })
    }

    /// The columns that can be played now, from the left. None once the game is over.
    pub fn legal_columns(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.rules.columns()).filter(|&column| self.landing_cell(column).is_ok())
    }

    /// The columns that can be played now, from the centre outward. Of two that are
    /// equally central, the left comes first. A search does well to try them in this order.
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// let columns: Vec<usize> = Game::default().legal_columns_from_centre().collect();
    /// assert_eq!(columns, [3, 2, 4, 1, 5, 0, 6]);
    /// ```
    pub fn legal_columns_from_centre(&self) -> impl Iterator<Item = usize> + use<> {
        let width = self.rules.columns();
        let from_the_edges =
            (0..width).map(|step| if step % 2 == 0 { width - 1 - step / 2 } else { step / 2 });
        let is_legal = |&column: &usize| self.landing_cell(column).is_ok();
        let columns: Vec<usize> = from_the_edges.rev().filter(is_legal).collect();
        columns.into_iter()
    }

    /// Drops a disc for the side to move, and says where it landed. An illegal
    /// move changes nothing.
    pub fn play(&mut self, column: usize) -> Result<Cell, MoveError> {
        let cell = self.landing_cell(column)?;
        let side = Side::after(self.moves.len());
        let index = self.index(cell);
        self.cells[index] = Some(side);
        self.room[column] -= 1;
        self.moves.push(column);
        // The line is tested first: a win with the last disc is no tie.
        self.status = if self.completes_line(cell, side) {
            Status::Won(side)
        } else if self.moves.len() == self.rules.area() {
            Status::Tied
        } else {
            Status::Playing(side.opponent())
        };
        Ok(cell)
    }

    /// Takes back the last move that was played, even after the end, and says which column
    /// it was.
    pub fn undo(&mut self) -> Option<usize> {
        let index = self.index(self.last_cell()?);
        let column = self.moves.pop()?;
        self.cells[index] = None;
        self.room[column] += 1;
        self.status = Status::Playing(Side::after(self.moves.len()));
        Some(column)
    }

    /// A copy of the game with one more move.
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// assert_eq!(Game::default().after(3)?.after(2)?.moves(), [3, 2]);
    /// # Ok::<(), connect4_rules::MoveError>(())
    /// ```
    pub fn after(&self, column: usize) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.play(column)?;
        Ok(next)
    }

    /// A copy of the game with only its first `moves` moves, or with all if it has no more.
    /// Given discs count as moves, and stay.
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// assert_eq!("4453".parse::<Game>()?.rewound(2).to_string(), "44");
    /// # Ok::<(), connect4_rules::ParseError>(())
    /// ```
    #[must_use]
    pub fn rewound(&self, moves: usize) -> Self {
        let mut earlier = self.clone();
        for _ in moves..self.moves.len() {
            earlier.undo();
        }
        earlier
    }

    /// A copy of the game with left and right exchanged.
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// assert_eq!("4413".parse::<Game>()?.mirrored().to_string(), "4475");
    /// # Ok::<(), connect4_rules::ParseError>(())
    /// ```
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let last_column = self.rules.columns() - 1;
        let moves = self.moves.iter().map(|column| last_column - column);
        let mirrored = Self::from_moves(self.rules, moves);
        Self { given: self.given, ..mirrored.expect("the mirror image of a legal game is legal") }
    }

    /// Where the last disc that was played landed.
    pub fn last_cell(&self) -> Option<Cell> {
        Some(self.top_cell(*self.played_moves().last()?))
    }

    /// Whether a disc of `side` at `cell` makes a winning line with the discs
    /// around it. The cell need not be playable yet, so this also finds threats.
    ///
    /// ```
    /// use connect4_rules::{Notation, Rules, Side};
    ///
    /// let game = Notation::ONE_BASED.parse(Rules::default(), "11223")?;
    /// assert!(game.completes_line(game.landing_cell(3)?, Side::First));
    /// assert!(!game.completes_line(game.landing_cell(3)?, Side::Second));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn completes_line(&self, cell: Cell, side: Side) -> bool {
        self.is_on_board(cell) && self.line_mates(cell, side).next().is_some()
    }

    /// Every cell of every winning line through the last disc, sorted. Empty
    /// unless the game is won.
    ///
    /// ```
    /// use connect4_rules::{Notation, Rules};
    ///
    /// let five_in_a_row = Notation::ONE_BASED.parse(Rules::default(), "112244553")?;
    /// assert_eq!(five_in_a_row.winning_cells().len(), 5);
    /// # Ok::<(), connect4_rules::NotationError>(())
    /// ```
    pub fn winning_cells(&self) -> Vec<Cell> {
        let Status::Won(side) = self.status else { return Vec::new() };
        let last = self.top_cell(*self.moves.last().expect("a game that is won has a move"));
        let mut cells: Vec<Cell> = self.line_mates(last, side).chain([last]).collect();
        cells.sort_unstable();
        cells
    }

    /// The discs as a [`Board`], with `players` in the order in which they move.
    pub fn to_board(&self, players: [&Player; 2]) -> Board {
        let mut board = Board::new(self.rules.rows(), self.rules.columns());
        for (player, &column) in players.into_iter().cycle().zip(&self.moves) {
            board.add(Counter::new(player), column);
        }
        board
    }

    /// The other cells of the lines that a disc of `side` at `cell` would complete.
    fn line_mates(&self, cell: Cell, side: Side) -> impl Iterator<Item = Cell> + '_ {
        lines_through(cell, self.rules.connect(), move |other| self.get(other) == Some(side))
    }

    /// The highest disc's cell, in a column that has one.
    fn top_cell(&self, column: usize) -> Cell {
        Cell { column, row: self.room[column] }
    }

    fn is_on_board(&self, cell: Cell) -> bool {
        cell.column < self.rules.columns() && cell.row < self.rules.rows()
    }

    fn index(&self, cell: Cell) -> usize {
        cell.column * self.rules.rows() + cell.row
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
