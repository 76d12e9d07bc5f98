//! A grid's symbols and captions, before it is known what they mean.

use super::cells::{Row, Style, different};
use super::margins::remove_margin_columns;
use super::options::Caption;
use super::symbols::plain;
use crate::position::error::{Fault, PositionError, common_width};

/// Rows of symbols, which may be no position at all.
#[derive(Clone, Debug)]
pub struct Grid {
    /// The number of each row's line, from 1.
    pub lines: Vec<usize>,
    /// Its rows and columns, unless it is a list or its rows are uneven.
    pub size: Option<[usize; 2]>,
    /// Whether its rows had bars, which nothing but a grid has.
    pub is_framed: bool,
    /// Whether a list most likely goes up each column in turn, and not along the rows.
    pub is_by_columns: bool,
    /// The words around it and beside its rows.
    pub captions: Vec<Caption>,
    /// The symbols row by row, each with a line end after it. A string for each would take
    /// fifty times the memory.
    cells: String,
    /// What is already known to be wrong with it.
    pub(super) fault: Option<Fault>,
}

impl Grid {
    /// A whole board as one list of `cells`, on the line with this number.
    pub fn of_list(cells: &[impl AsRef<str>], line: usize) -> Self {
        let symbols = || cells.iter().map(|cell| plain(cell.as_ref()));
        Self {
            lines: vec![line],
            size: None,
            is_framed: false,
            // The UCI data set writes b for an empty cell, and goes up each column.
            is_by_columns: symbols().all(|symbol| ["x", "o", "b"].contains(&symbol)),
            captions: Vec::new(),
            cells: symbols().flat_map(|it| [it.lines().next().unwrap_or(it), "\n"]).collect(),
            fault: None,
        }
    }

    /// A board of these `rows`, on the line with this number.
    pub fn of_rows(rows: &[Vec<impl AsRef<str> + Clone>], line: usize) -> Self {
        let width = common_width(rows.iter().map(Vec::len));
        let size = width.as_ref().ok().map(|&width| [rows.len(), width]);
        Self { size, fault: width.err(), ..Self::of_list(&rows.concat(), line) }
    }

    /// The symbols, row by row.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.split_terminator('\n')
    }

    /// Its different symbols. Of many, only the first few.
    pub fn symbols(&self) -> Vec<&str> {
        different(self.cells())
    }

    /// The grid in `rows`, on a board that is expected to have this many `columns`.
    pub(super) fn of_text_rows(rows: &[Row], columns: usize) -> Self {
        let mut rows = rows.to_vec();
        let is_even = rows.iter().all(|row| row.cells.len() == rows[0].cells.len());
        if is_even {
            remove_margin_columns(&mut rows, columns);
        }
        // Rows with bars that keep their margins have two cells too many.
        let margin = |row: &Row| usize::from(!is_even && row.style == Style::Bars);
        let cells =
            rows.iter().map(|it| it.cells[margin(it)..it.cells.len() - margin(it)].to_vec());
        let mut grid = Self::of_rows(&Vec::from_iter(cells), 0);
        grid.lines = rows.iter().map(|row| row.line).collect();
        grid.is_framed = rows[0].is_framed;
        grid.captions = rows.chunk_by(|a, b| a.line == b.line).filter_map(text_beside).collect();
        if let Some(fault @ Fault::UnevenRow { row_from_top, .. }) = &grid.fault {
            grid.fault = Some(fault.clone().at_line(grid.lines[row_from_top - 1]));
        }
        grid
    }
}

/// What else is on the line of these `rows`, if that is more than a label and a frame.
fn text_beside(rows: &[Row]) -> Option<Caption> {
    let Row { line, text, .. } = rows[0];
    let offset = |cell: &str| cell.as_ptr().addr() - text.as_ptr().addr();
    let mut outside = String::new();
    let mut start = 0;
    for row in rows {
        let (first, last) = (row.cells.first()?, row.cells.last()?);
        outside.extend([&text[start..offset(first)], ";"]);
        start = offset(last) + last.len();
    }
    outside += &text[start..];
    let has_word = outside.split(|it: char| !it.is_alphabetic()).any(|word| word.len() > 1);
    let has_numbers =
        outside.split(|it: char| !it.is_numeric()).filter(|it| !it.is_empty()).count() > 2;
    (has_word || has_numbers).then_some(Caption { line, text: outside })
}

/// Whether the message of `error` starts with the number of the line at fault.
pub fn names_its_line(error: &PositionError) -> bool {
    matches!(error.0, Fault::AtLine(..))
}
