//! The cells and columns that would complete a line.

use crate::{Cell, Game, Side};

impl Game {
    /// The empty cells that would complete a line for `side`, whether or not a disc
    /// can land there yet. They come column by column, each from the top.
    ///
    /// ```
    /// use connect4_rules::{Cell, Game, Side};
    ///
    /// let game: Game = "112233".parse()?;
    /// assert_eq!(game.threats(Side::Second).collect::<Vec<_>>(), [Cell { column: 3, row: 4 }]);
    /// # Ok::<(), connect4_rules::ParseError>(())
    /// ```
    pub fn threats(&self, side: Side) -> impl Iterator<Item = Cell> + '_ {
        let empty_cells = self.rules().cells().filter(|&cell| self.get(cell).is_none());
        empty_cells.filter(move |&cell| self.completes_line(cell, side))
    }

    /// The columns, from the left, in which a disc of `side` would win at once. For
    /// the side that is not to move, these are the columns that must be blocked.
    ///
    /// ```
    /// use connect4_rules::{Game, Side};
    ///
    /// let game: Game = "112233".parse()?;
    /// assert_eq!(game.winning_columns(Side::First).collect::<Vec<_>>(), [3]);
    /// assert_eq!(game.winning_columns(Side::Second).next(), None, "its cell is a row too high");
    /// # Ok::<(), connect4_rules::ParseError>(())
    /// ```
    pub fn winning_columns(&self, side: Side) -> impl Iterator<Item = usize> + '_ {
        (0..self.rules().columns()).filter(move |&column| {
            self.landing_cell(column).is_ok_and(|cell| self.completes_line(cell, side))
        })
    }
}
