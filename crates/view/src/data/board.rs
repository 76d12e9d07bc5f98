//! The board, its drop buttons and its marks.

use connect4_engine::Outcome;
use connect4_formats::Colour;
use connect4_rules::{Cell, Rules};
use serde::Serialize;

use super::controls::KeyHelp;

/// The board as it should be drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BoardView {
    /// Its size.
    #[cfg_attr(feature = "typescript", ts(as = "connect4_formats::BoardSize"))]
    pub rules: Rules,
    /// From the left.
    pub columns: Vec<ColumnView>,
    /// Where each disc that was played landed, in order.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<crate::typescript::Cell>"))]
    pub played: Vec<Cell>,
    /// The lines that the coach's words are about.
    pub strokes: Vec<Stroke>,
    /// The lines that force a block on the way to those. They are drawn dashed.
    pub dashed_strokes: Vec<Stroke>,
    /// Where a pale disc falls again and again, to show a move without words.
    #[cfg_attr(feature = "typescript", ts(as = "Option<(crate::typescript::Cell, Colour)>"))]
    pub shown_drop: Option<(Cell, Colour)>,
    /// The lines that have won the game.
    pub winning_lines: Vec<Stroke>,
    /// The moves as text, after a FEN of any discs whose order is unknown.
    pub moves: String,
    /// The column that Enter drops in.
    pub cursor: usize,
    /// The row of the cell that the keys act on, while a position is being set up.
    pub cursor_row: Option<usize>,
    /// Whether the players are waiting for the engine, or for it to be resumed.
    pub is_waiting: bool,
    /// How many discs have fallen. It only grows, so a front end can tell a new disc,
    /// which should fall and click, from a board that was swapped in.
    pub drops: usize,
    /// The keys that drop a disc, unless no person can.
    pub drop_keys: Vec<KeyHelp>,
}

impl BoardView {
    /// A cell of the board.
    pub fn cell(&self, cell: Cell) -> &CellView {
        &self.columns[cell.column].cells[cell.row]
    }
}

/// A line drawn over the board, between the middles of two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Stroke {
    /// One end.
    #[cfg_attr(feature = "typescript", ts(as = "crate::typescript::Cell"))]
    pub from: Cell,
    /// The other.
    #[cfg_attr(feature = "typescript", ts(as = "crate::typescript::Cell"))]
    pub to: Cell,
}

impl Stroke {
    /// The stroke from end to end of `line`.
    pub(crate) fn along(line: &[Cell]) -> Self {
        Self { from: line[0], to: line[line.len() - 1] }
    }
}

/// A column and its drop button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ColumnView {
    /// The number that people know it by.
    pub number: usize,
    /// From the top.
    pub cells: Vec<CellView>,
    /// The row where a disc would land, unless the column is full or the game is over.
    pub landing_row: Option<usize>,
    /// Whether the player may drop a disc in it now.
    pub can_drop: bool,
    /// What the coach writes over it: its score, or its part in a plan.
    pub label: Option<ColumnLabel>,
    /// The button's name, for a screen reader.
    pub button_name: String,
    /// The button's state, for a screen reader.
    pub button_state: String,
}

/// What is known of a column.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ColumnLabel {
    /// Two short lines: "wins" over "in 5", or "62%" over "#1" for an estimate.
    pub lines: [String; 2],
    /// For each of those, what to write where it does not fit: "w" over "5".
    pub short_lines: [String; 2],
    /// The result, if it is proven.
    #[cfg_attr(feature = "typescript", ts(as = "Option<crate::typescript::Outcome>"))]
    pub outcome: Option<Outcome>,
    /// Whether no column is better.
    pub is_best: bool,
}

/// One place on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CellView {
    /// The disc in it.
    pub disc: Option<Colour>,
    /// Whether that disc is the last one dropped.
    pub is_last: bool,
    /// Whether that disc is part of a winning line.
    pub is_winning: bool,
    /// The coach's marks on it, the least important first.
    pub marks: Vec<Mark>,
    /// Its place and all of the above, for a screen reader.
    pub description: String,
}

/// A mark on a cell. A later kind is more important.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Mark {
    /// A disc of this colour here would complete a line.
    Threat(Colour),
    /// A plan aims at a line of this colour through this cell.
    Aim(Colour),
    /// The loser of a plan has to play here in the end, under that line.
    Under,
    /// A plan allows this cell.
    Dot,
    /// A plan takes this cell as soon as it can.
    Star,
    /// The cell is part of the reason that the coach gives.
    Reason,
    /// The move with this number, from 1, of those to come, puts a disc of this colour here.
    Step(usize, Colour),
    /// The mistake was played here.
    Played,
    /// The best disc goes, or should have gone, here.
    Best,
}
