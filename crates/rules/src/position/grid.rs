//! A position as lines of cells between bars: `| | |o|x|x| | |`.

use super::error::{Fault, PositionError};
use super::picture::{Picture, USUAL_SYMBOLS};
use crate::notation::excerpt;
use crate::{Game, Player, Side};

impl Game {
    /// A game that reaches the position in `grid`, where `connect` discs in a line win.
    ///
    /// A grid needs every row, but not its header. `x` starts, and an empty cell is a
    /// space, `.` or `_`. Text above and below the grid is skipped. A grid does not give
    /// the order of the moves, so the game has one that works.
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// let game = Game::from_grid("|.|o|.|\n|.|x|.|", 3)?;
    /// assert_eq!(game.moves(), [1, 1]);
    /// # Ok::<(), connect4_rules::PositionError>(())
    /// ```
    pub fn from_grid(grid: &str, connect: usize) -> Result<Self, PositionError> {
        Self::from_grid_with_symbols(grid, connect, USUAL_SYMBOLS)
    }

    /// As [`from_grid`](Self::from_grid), where the first and the second side have these
    /// `symbols`. A grid in `x` and `o` is still read.
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// let game = Game::from_grid_with_symbols("|R| |Y|", 2, ['Y', 'R'])?;
    /// assert_eq!(game.moves(), [2, 0]);
    /// # Ok::<(), connect4_rules::PositionError>(())
    /// ```
    pub fn from_grid_with_symbols(
        grid: &str,
        connect: usize,
        symbols: [char; 2],
    ) -> Result<Self, PositionError> {
        read(grid, connect, symbols).map_err(PositionError)
    }

    /// The position as a grid, which [`from_grid`](Self::from_grid) reads.
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// let game: Game = "3x2 connect 3: 22".parse()?;
    /// assert_eq!(game.to_grid(), "\
    /// |1|2|3|
    /// -------
    /// | |o| |
    /// | |x| |
    /// ");
    /// # Ok::<(), connect4_rules::ParseError>(())
    /// ```
    pub fn to_grid(&self) -> String {
        let players = USUAL_SYMBOLS.map(|symbol| Player::new("", symbol));
        self.to_board(players.each_ref()).to_text(1, |_| 1)
    }
}

/// A line of the text that is neither blank nor a comment.
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    fn is_row(&self) -> bool {
        self.text.starts_with('|')
    }

    /// Whether it is the line of dashes under the header.
    fn is_rule(&self) -> bool {
        self.text.len() > 1 && self.text.chars().all(|character| character == '-')
    }

    fn row(&self) -> Result<Row<'a>, Fault> {
        let inside = self.text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let inside = inside.ok_or(Fault::GridEdge { line: self.number })?;
        Ok(Row { line: self.number, cells: inside.split('|').map(str::trim).collect() })
    }
}

struct Row<'a> {
    line: usize,
    cells: Vec<&'a str>,
}

impl Row<'_> {
    /// Whether it holds the column numbers, from 0 or from 1. Two cells could as well be
    /// the discs of players whose symbols are digits.
    fn is_header(&self) -> bool {
        let counts_from = |first: usize| {
            self.cells.iter().zip(first..).all(|(cell, number)| *cell == number.to_string())
        };
        self.cells.len() > 2 && (counts_from(0) || counts_from(1))
    }
}

fn read(grid: &str, connect: usize, symbols: [char; 2]) -> Result<Game, Fault> {
    let rows = find_rows(grid)?;
    let picture = match read_discs(&rows, symbols) {
        Ok(picture) => picture,
        Err(fault) => read_discs(&rows, USUAL_SYMBOLS).map_err(|_| fault)?,
    };
    picture.into_game(connect)
}

/// The rows of discs, without the header or the text around them.
fn find_rows(grid: &str) -> Result<Vec<Row<'_>>, Fault> {
    let mut lines = Vec::new();
    for (text, number) in grid.lines().map(str::trim).zip(1..) {
        if !text.is_empty() && !text.starts_with('#') {
            lines.push(Line { number, text });
        }
    }
    let rule = lines.iter().position(Line::is_rule);
    let lines = match rule {
        Some(rule) if lines[rule..].iter().any(Line::is_row) => &lines[rule..],
        _ => &lines[..],
    };

    let first = lines.iter().position(Line::is_row).ok_or(Fault::GridMissing)?;
    let last = lines.iter().rposition(Line::is_row).ok_or(Fault::GridMissing)?;
    let mut rows = Vec::new();
    for line in &lines[first..=last] {
        rows.push(line.row()?);
    }
    // A first or last row that lost its first bar would otherwise be skipped as text.
    for line in lines {
        if !line.is_row() && line.text.matches('|').count() > 1 {
            return Err(Fault::GridEdge { line: line.number });
        }
    }
    if rule.is_none() && rows.len() > 1 && rows[0].is_header() {
        rows.remove(0);
    }
    Ok(rows)
}

fn read_discs(rows: &[Row<'_>], symbols: [char; 2]) -> Result<Picture, Fault> {
    let mut picture = Picture { rows: Vec::new(), symbols };
    for row in rows {
        let mut discs = Vec::new();
        for &cell in &row.cells {
            let disc = owner(cell, symbols);
            if disc.is_none() && !matches!(cell, "" | "." | "_" | "·") {
                return Err(Fault::GridSymbol { line: row.line, found: excerpt(cell), symbols });
            }
            discs.push(disc);
        }
        picture.rows.push(discs);
    }
    Ok(picture)
}

/// The side whose symbol is in `cell`. Letter case counts only to tell the two apart.
fn owner(cell: &str, symbols: [char; 2]) -> Option<Side> {
    let symbol = |side: &Side| symbols[side.index()].to_string();
    let exactly = Side::BOTH.into_iter().find(|side| symbol(side) == cell);
    let in_any_case = |side: &Side| symbol(side).to_lowercase() == cell.to_lowercase();
    exactly.or_else(|| Side::BOTH.into_iter().find(in_any_case))
}
