//! A grid's symbols and captions, before it is known what they mean.

use super::cells::{Row, is_remark};
use super::options::Caption;
use super::symbols::{different, is_ornament, label_value, plain};
use crate::position::error::{PositionFault, common_width};

/// Rows of symbols that look like a board. [`read`](Self::read) finds whether they are one.
///
/// It may also be a *list*: all of a board's cells in one sequence, with nothing to show where a
/// row ends.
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
    /// The symbols, row by row, each followed by a newline. A string for each would take far
    /// more memory.
    cells: String,
    /// What is already known to be wrong with it.
    pub(super) fault: Option<PositionFault>,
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
        grid.captions = beside.filter(|caption| is_remark(&caption.text)).collect();
        if let Some(fault @ PositionFault::UnevenRow { row_from_top, .. }) = &grid.fault {
            grid.fault = Some(fault.clone().at_line(Some(grid.lines[row_from_top - 1])));
        }
        grid
    }
}

/// Removes up to two columns from each edge of `rows`, if they are no part of the board.
///
/// Such a column is the rows' labels, a spreadsheet's unused cells, or a *wall*: one ornament
/// all the way down, such as `#`, that is nowhere inside the grid.
fn remove_margins(rows: &mut [Vec<&str>], columns: usize, is_framed: bool) {
    for is_right in [true, false, true, false] {
        let width = rows[0].len();
        let index = if is_right { width - 1 } else { 0 };
        let edge = different(rows.iter().map(|row| row[index]));
        let is_inside = |cell| rows.iter().any(|row| row[1..width - 1].contains(&cell));
        let may_be_wall = edge.len() == 1 && is_ornament(edge[0]) && !"-_ ".contains(edge[0]);
        let is_wall = may_be_wall && width > 3 && rows.len() > 2 && !is_inside(edge[0]);
        let is_blank = edge == [""] && width == columns + 1 && !is_framed;
        // Down only three rows, 0 1 2 could as well be an empty cell and two discs.
        let may_be_labels = rows.len() > 3 || width == columns + 1 || edge[0].ends_with(':');
        let values: Option<Vec<i64>> = rows.iter().map(|row| label_value(row[index])).collect();
        let values = values.unwrap_or_default();
        let goes_by = |step| values.len() > 1 && values.windows(2).all(|it| it[1] - it[0] == step);
        let are_labels = may_be_labels && (goes_by(1) || goes_by(-1));
        if width > 1 && (is_wall || is_blank || are_labels) {
            rows.iter_mut().for_each(|row| _ = row.remove(index));
        }
    }
}
