//! A grid of columns that knows gravity and lines, and nothing of turns.

use std::fmt;

use crate::line::{DIRECTIONS, reversed, run_after};
use crate::{Cell, Column, Counter, Player};

/// A board of any size. Anyone may add a counter at any time.
///
/// ```
/// use connect4_rules::{Board, Counter, Player};
///
/// let x = Player::new("Clive", 'x');
/// let o = Player::new("Sharon", 'o');
/// let mut board = Board::new(6, 7);
/// for (player, column) in [&x, &o].into_iter().cycle().zip([6, 3, 4, 4, 5, 5, 6, 5, 6, 6]) {
///     assert!(board.add(Counter::new(player), column));
/// }
/// assert_eq!(board.to_string(), "\
/// |0|1|2|3|4|5|6|
/// ---------------
/// | | | | | | | |
/// | | | | | | | |
/// | | | | | | |o|
/// | | | | | |o|x|
/// | | | | |o|o|x|
/// | | | |o|x|x|x|
/// ");
/// assert!(board.has_line(&o, 4));
/// assert!(!board.has_line(&x, 4));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: usize,
    columns: Vec<Column>,
}

impl Board {
    /// An empty board.
    pub fn new(rows: usize, columns: usize) -> Self {
        let columns = vec![Column::new(rows); columns];
        Self { rows, columns }
    }

    /// The board's height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The board's width.
    pub fn columns(&self) -> usize {
        self.columns.len()
    }

    /// Drops a counter into `column`, from 0, and says whether it fitted.
    ///
    /// ```
    /// use connect4_rules::{Board, Counter, Player};
    ///
    /// let counter = Counter::new(&Player::new("Clive", 'x'));
    /// let mut board = Board::new(1, 1);
    /// assert!(!board.add(counter.clone(), 1), "there is no such column");
    /// assert!(board.add(counter.clone(), 0));
    /// assert!(board.is_full());
    /// assert!(!board.add(counter, 0));
    /// ```
    pub fn add(&mut self, counter: Counter, column: usize) -> bool {
        self.columns.get_mut(column).is_some_and(|column| column.add(counter))
    }

    /// The column with this `index`, from 0, if the board has one.
    ///
    /// ```
    /// use connect4_rules::Board;
    ///
    /// let board = Board::new(6, 7);
    /// assert!(board.column(6).is_some_and(|column| !column.is_full()));
    /// assert!(board.column(7).is_none());
    /// ```
    pub fn column(&self, index: usize) -> Option<&Column> {
        self.columns.get(index)
    }

    /// The counter at `cell`, if the cell exists and holds one.
    pub fn get(&self, cell: Cell) -> Option<&Counter> {
        self.column(cell.column)?.get(cell.row)
    }

    /// Whether every column is full.
    pub fn is_full(&self) -> bool {
        self.columns.iter().all(Column::is_full)
    }

    /// The columns that aren't full, from the left.
    pub fn open_columns(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.columns()).filter(|&column| !self.columns[column].is_full())
    }

    /// Whether `length` counters of one player run from `cell`, in any direction.
    ///
    /// ```
    /// use connect4_rules::{Board, Cell, Counter, Player};
    ///
    /// let mut board = Board::new(1, 4);
    /// for column in 0..3 {
    ///     board.add(Counter::new(&Player::new("Clive", 'x')), column);
    /// }
    /// let starts = [0, 1, 2, 3].map(|column| board.line_starts_at(Cell { column, row: 0 }, 3));
    /// assert_eq!(starts, [true, false, true, false]);
    /// ```
    pub fn line_starts_at(&self, cell: Cell, length: usize) -> bool {
        let Some(counter) = self.get(cell) else {
            return false;
        };
        // Walk away from the cell across, up and along both diagonals, forwards and
        // backwards. A walk ends at an edge, a gap or another player's counter; if
        // it passes `length - 1` cells before that, the line is there.
        let rest = length.saturating_sub(1);
        let same_player = |other: Cell| self.get(other) == Some(counter);
        let mut steps = DIRECTIONS.into_iter().flat_map(|step| [step, reversed(step)]);
        steps.any(|step| run_after(cell, step, same_player).take(rest).count() == rest)
    }

    /// Whether `player` has a line of `length` anywhere: across, up or diagonal.
    pub fn has_line(&self, player: &Player, length: usize) -> bool {
        // Every line has an end, so trying each of the player's cells as the start
        // of one finds them all.
        (0..self.columns())
            .flat_map(|column| (0..self.rows).map(move |row| Cell { column, row }))
            .filter(|&cell| self.get(cell).is_some_and(|counter| counter.player() == player))
            .any(|cell| self.line_starts_at(cell, length))
    }

    /// The board as it displays, but with columns headed from `first_number`, and
    /// aligned for symbols that are `symbol_width` characters wide on screen.
    ///
    /// ```
    /// use connect4_rules::Board;
    ///
    /// assert_eq!(Board::new(1, 3).to_text(8, |_| 1), "| 8| 9|10|\n----------\n|  |  |  |\n");
    /// ```
    pub fn to_text(&self, first_number: usize, symbol_width: impl Fn(char) -> usize) -> String {
        let numbers: Vec<String> = (0..self.columns())
            .map(|column| first_number.saturating_add(column).to_string())
            .collect();
        let symbols_in =
            |row: usize| self.columns.iter().map(move |column| column.display_row(row));
        let symbol_widths = (0..self.rows).flat_map(symbols_in).map(&symbol_width);
        let width = numbers.iter().map(String::len).chain(symbol_widths).max().unwrap_or(1);

        let mut text = String::new();
        for number in &numbers {
            text += &format!("|{number:>width$}");
        }
        text += "|\n";
        text += &"-".repeat(self.columns() * (width + 1) + 1);
        text += "\n";
        for row in 0..self.rows {
            for symbol in symbols_in(row) {
                let padding = " ".repeat(width.saturating_sub(symbol_width(symbol)));
                text += &format!("|{padding}{symbol}");
            }
            text += "|\n";
        }
        text
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(0, |_| 1))
    }
}
