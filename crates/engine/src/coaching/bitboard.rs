//! The solver's bitboards, for a search that is not the solver's.

use connect4_rules::{Cell, Game, Rules};

use crate::Solver;
use crate::board::shape::cell_bit;
use crate::board::{self, AnyLine, Classic, Discs, Geometry, Shape, Word};

/// A set of cells, one bit for each.
pub type Cells = u128;

/// Each of `cells`, as a set of its own.
pub fn each_cell(cells: Cells) -> impl Iterator<Item = Cells> {
    cells.each()
}

/// A game that nobody has won.
#[derive(Clone, Copy, Debug)]
pub struct Position(board::Position<Cells>);

impl Position {
    /// A number that no other position on the same board has.
    #[inline]
    pub fn key(&self) -> u128 {
        // In a column of height h, `occupied` is 2^h - 1 and `mine` is below 2^h, so the sum
        // tells both.
        self.0.mine.plus(self.0.occupied)
    }
}

/// The moves of one kind of board.
pub struct Bitboard {
    rules: Rules,
    geometry: AnyLine,
}

impl Bitboard {
    /// `None` for a board that the solver [can't take](Solver::can_solve).
    pub fn new(rules: Rules) -> Option<Self> {
        Solver::can_solve(rules).then(|| Self { rules, geometry: AnyLine(Shape::new(rules)) })
    }

    /// The position of `game`.
    pub fn position(&self, game: &Game) -> Position {
        Position(board::Position::new(&self.geometry, Discs::of(game)))
    }

    /// The set that holds only `cell`.
    pub fn bit(&self, cell: Cell) -> Cells {
        cell_bit(self.rules, cell)
    }

    /// The one cell in `bit`.
    pub fn cell(&self, bit: Cells) -> Cell {
        let index = bit.trailing_zeros() as usize;
        let rows = self.rules.rows();
        Cell { column: index / (rows + 1), row: rows - 1 - index % (rows + 1) }
    }

    /// Whether no cell is empty.
    #[inline]
    pub fn is_full(&self, position: &Position) -> bool {
        position.0.occupied == self.geometry.shape().cells
    }

    /// The moves after which the opponent can't win at once.
    #[inline]
    pub fn safe_moves(&self, position: &Position) -> Cells {
        position.0.safe_moves(&self.geometry)
    }

    /// The position after a disc at `cell`, which does not win.
    pub fn after(&self, position: &Position, cell: Cells) -> Position {
        let threats = if self.rules == Rules::CLASSIC {
            position.0.narrowed().threats_after(&Classic, cell as u64).into()
        } else {
            position.0.threats_after(&self.geometry, cell)
        };
        Position(position.0.after(cell, threats))
    }
}
