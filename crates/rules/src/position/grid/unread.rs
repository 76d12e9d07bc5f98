//! A grid's symbols and captions, before it is known what they mean.

use super::cells::{Row, has_word};
use super::options::Caption;
use super::symbols::{different, is_ornament, label_value, plain};
use crate::position::error::{Fault, PositionError, common_width};

/// Rows of symbols, which may be no position at all.
#[derive(Clone, Debug)]
pub struct Grid {
    /// The number of each row's line, from 1, if they have lines of their own.
    pub lines: Vec<usize>,
    /// Its rows and columns, unless it is a list or its rows are uneven.
    pub size: Option<[usize; 2]>,
    /// Whether its rows had bars, which nothing but a grid has.
    pub is_framed: bool,
    /// Whether a list most likely goes up each column in turn, and not along the rows.
    pub is_by_columns: bool,
    /// The words around it and beside its rows.
    pub captions: Vec<Caption>,
    /// Each symbol and a line end, row by row. A string for each would take far more memory.
    cells: String,
    /// What is already known to be wrong with it.
    pub(super) fault: Option<Fault>,
}

impl Grid {
    /// A whole board as one list of `cells`.
    pub fn of_list(cells: &[impl AsRef<str>]) -> Self {
        let symbols = || cells.iter().map(|cell| plain(cell.as_ref()));
        // The UCI data set writes b for an empty cell, and goes up each column.
        let is_by_columns = symbols().all(|symbol| ["x", "o", "b"].contains(&symbol));
        let cells = symbols().flat_map(|it| [it.lines().next().unwrap_or(it), "\n"]).collect();
        let (lines, captions) = (Vec::new(), Vec::new());
        Self { lines, size: None, is_framed: false, is_by_columns, captions, cells, fault: None }
    }

    /// A board of these `rows`.
    pub fn of_rows(rows: &[Vec<impl AsRef<str> + Clone>]) -> Self {
        let width = common_width(rows.iter().map(Vec::len));
        let size = width.as_ref().ok().map(|&width| [rows.len(), width]);
        Self { size, fault: width.err(), ..Self::of_list(&rows.concat()) }
    }

    /// The symbols, row by row.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.split_terminator('\n')
    }

    /// The grid in `rows`, on a board that is expected to have this many `columns`.
    pub(super) fn of_text_rows(rows: &[Row], columns: usize) -> Self {
        let mut cells: Vec<Vec<&str>> = rows.iter().map(|row| row.cells.clone()).collect();
        if common_width(cells.iter().map(Vec::len)).is_ok() {
            remove_margins(&mut cells, columns, rows[0].is_framed);
        }
        let mut grid = Self::of_rows(&cells);
        grid.lines = rows.iter().map(|row| row.line).collect();
        grid.is_framed = rows[0].is_framed;
        let beside = rows.iter().map(|row| Caption { line: row.line, text: row.words.join(";") });
        let is_said = |text: &str| has_word(text) || text.matches(char::is_numeric).count() > 2;
        grid.captions = beside.filter(|caption| is_said(&caption.text)).collect();
        if let Some(fault @ Fault::UnevenRow { row_from_top, .. }) = &grid.fault {
            grid.fault = Some(fault.clone().at_line(Some(grid.lines[row_from_top - 1])));
        }
        grid
    }
}

/// Removes the columns at the edges of `rows` that are labels, walls, or a spreadsheet's blanks.
fn remove_margins(rows: &mut [Vec<&str>], columns: usize, is_framed: bool) {
    for is_right in [true, false, true, false] {
        let width = rows[0].len();
        let index = if is_right { width - 1 } else { 0 };
        let edge = different(rows.iter().map(|row| row[index]));
        let is_inside = |cell| rows.iter().any(|row| row[1..width - 1].contains(&cell));
        let may_be_wall = edge.len() == 1 && is_ornament(edge[0]) && !"-_ ".contains(edge[0]);
        let is_wall = may_be_wall && width > 3 && rows.len() > 2 && !is_inside(edge[0]);
        let is_blank = edge == [""] && width == columns + 1 && !is_framed;
        // Down three rows, 0 1 2 could as well be discs.
        let may_be_labels = rows.len() > 3 || width == columns + 1 || edge[0].ends_with(':');
        let values: Option<Vec<i64>> = rows.iter().map(|row| label_value(row[index])).collect();
        let values = values.unwrap_or_default();
        let goes_by = |step| values.len() > 1 && values.windows(2).all(|it| it[1] - it[0] == step);
        if width > 1 && (is_wall || is_blank || (may_be_labels && (goes_by(1) || goes_by(-1)))) {
            rows.iter_mut().for_each(|row| _ = row.remove(index));
        }
    }
}

/// Whether the message of `error` starts with the number of the line at fault.
pub fn names_its_line(error: &PositionError) -> bool {
    matches!(error.0, Fault::AtLine(..))
}
