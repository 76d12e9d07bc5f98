//! Finds the grids in a text, among its captions, headings and frames.

use super::cells::{Row, Style, counts_up, kinds, label_value, row_like, rows_in};
use super::margins::{
    draws_frames, filling_ornament, is_all_ornaments, remove_frame_rows, remove_margin_columns,
};
use super::symbols::plain;
use crate::position::error::{Fault, common_width};

/// Rows of symbols, which may be no position at all.
#[derive(Clone, Debug)]
pub struct Grid {
    /// The number of each row's line, from 1.
    pub lines: Vec<usize>,
    /// The symbols, row by row.
    pub cells: Vec<String>,
    /// Whether its rows had bars, which nothing but a grid has.
    pub is_framed: bool,
    /// Whether a list most likely goes up each column in turn, and not along the rows.
    pub is_by_columns: bool,
    /// `None` for a list, which does not say where its rows end.
    pub(super) width: Option<Result<usize, Fault>>,
    /// The text that goes with it, which may say whose turn it is.
    pub(super) captions: Vec<String>,
}

impl Grid {
    /// A whole board as one list of `cells`, on the line with this number.
    pub fn of_list(cells: &[String], line: usize) -> Self {
        Self {
            lines: vec![line],
            cells: cells.iter().map(|cell| plain(cell)).collect(),
            is_framed: false,
            // The UCI data set writes b for an empty cell, and goes up each column.
            is_by_columns: cells.iter().all(|cell| ["x", "o", "b"].contains(&plain(cell).as_str())),
            width: None,
            captions: Vec::new(),
        }
    }

    /// A board of these `rows`, on the line with this number.
    pub fn of_rows(rows: &[Vec<String>], line: usize) -> Self {
        let width = Some(common_width(rows.iter().map(Vec::len)));
        Self { width, ..Self::of_list(&rows.concat(), line) }
    }

    /// Its rows and columns, unless it is a list or its rows are uneven.
    pub fn size(&self) -> Option<[usize; 2]> {
        let width = *self.width.as_ref()?.as_ref().ok()?;
        Some([self.cells.len().checked_div(width)?, width])
    }

    fn of_text_rows(mut rows: Vec<Row>, columns: usize) -> Self {
        // Until the margins are off, a row with bars has two cells too many.
        let length = |row: &Row| row.cells.len() - if row.style == Style::Bars { 2 } else { 0 };
        let mut width = common_width(rows.iter().map(length));
        if width.is_ok() && rows.iter().all(|row| row.cells.len() == rows[0].cells.len()) {
            remove_margin_columns(&mut rows, columns);
        }
        if width.is_ok() {
            width = common_width(rows.iter().map(|row| row.cells.len()));
        }
        Self {
            lines: rows.iter().map(|row| row.line).collect(),
            cells: rows.iter().flat_map(|row| &row.cells).map(|cell| plain(cell)).collect(),
            is_framed: rows[0].is_framed,
            is_by_columns: false,
            width: Some(width),
            captions: Vec::new(),
        }
    }
}

/// Rows with no text between them, and the text before them.
#[derive(Default)]
struct Block {
    captions: Vec<String>,
    rows: Vec<Row>,
}

/// The grids in `text`, in order. `size` is the board's expected rows and columns.
pub fn find_grids(text: &str, size: [usize; 2]) -> Vec<Grid> {
    let [expected_rows, columns] = size;
    let mut blocks = blocks(text, columns);
    for block in &mut blocks {
        remove_frame_rows(&mut block.rows);
        // One line with no bars is text that happens to look like a row.
        if matches!(&block.rows[..], [row] if !row.is_framed) {
            block.rows.clear();
        }
    }
    if blocks.iter().any(|block| block.rows.first().is_some_and(|row| row.is_framed)) {
        for block in &mut blocks {
            block.rows.retain(|row| row.is_framed);
        }
    }

    // The captions before each grid, and lastly those after the last one.
    let mut captions = vec![Vec::new()];
    let mut grids = Vec::new();
    for block in blocks {
        captions[grids.len()].extend(block.captions);
        let parts = split_at_gaps(block.rows, expected_rows);
        for rows in parts.into_iter().flat_map(|rows| split_stacked(rows, size)) {
            grids.push(Grid::of_text_rows(rows, columns));
            captions.push(Vec::new());
        }
    }
    // Among several grids, captions stand over them all or under them all.
    let captions_stand_under = !captions[grids.len()].is_empty();
    if let [grid] = &mut grids[..] {
        grid.captions = captions.concat();
    } else if !captions_stand_under || captions[0].is_empty() {
        let own_captions = captions.into_iter().skip(usize::from(captions_stand_under));
        for (grid, captions) in grids.iter_mut().zip(own_captions) {
            grid.captions = captions;
        }
    }
    grids
}

/// Whether `line` could be the first of a grid of about this many `columns`: its column
/// labels, or its one row.
pub fn could_start_grid(line: &str, columns: usize) -> bool {
    let [row] = &rows_in(line, 1, columns)[..] else { return false };
    let has_width = (columns..=columns + 2).contains(&row.cells.len());
    row.is_framed || labels_columns(row, false) || (has_width && kinds(&row.cells) <= 4)
}

fn blocks(text: &str, columns: usize) -> Vec<Block> {
    let lines: Vec<&str> = text.lines().collect();
    let mut blocks = Vec::new();
    let mut block = Block::default();
    for (index, line) in lines.iter().enumerate() {
        let mut rows = rows_in(line, index + 1, columns);
        if rows.is_empty()
            && let Some(above) = block.rows.last()
        {
            rows.extend(row_like(above, line, index + 1));
        }
        if is_comment(line, &rows) || is_frame(line, &rows) {
            continue;
        }
        let is_underlined = lines.get(index + 1).is_some_and(|next| is_dashes(next));
        let is_over_grid = is_underlined && block.rows.is_empty();
        if rows.first().is_some_and(|row| labels_columns(row, is_over_grid)) {
            continue;
        }
        if !block.rows.is_empty() && rows.is_empty() {
            blocks.push(std::mem::take(&mut block));
        }
        if rows.is_empty() {
            block.captions.push(line.trim().to_owned());
        }
        block.rows.extend(rows);
    }
    blocks.push(block);
    blocks
}

/// A line that starts with `#` is a comment, unless that is one of a row's few symbols.
/// The fence around code, and a typesetter's command, are passed over too.
fn is_comment(line: &str, rows: &[Row]) -> bool {
    let is_row = rows.first().is_some_and(|row| !row.is_framed && kinds(&row.cells) <= 3);
    let line = line.trim_start();
    let is_command =
        line.strip_prefix('\\').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    let is_fence =
        line.strip_prefix("```").is_some_and(|rest| rest.trim().chars().all(char::is_alphanumeric));
    (line.starts_with('#') && !is_row) || is_fence || is_command
}

/// Whether `line` is blank, or surely part of a frame. A line of one ornament may be an
/// empty row instead, which only the other rows can tell.
fn is_frame(line: &str, rows: &[Row]) -> bool {
    let has_empty_cells = |row: &Row| {
        filling_ornament(row).is_some()
            || (row.style == Style::Spaced && is_all_ornaments(row))
            || row.cells.iter().all(|cell| cell.trim().len() <= 1 && !cell.contains(['+', '=']))
    };
    let is_only_frame = line.chars().all(|it| draws_frames(it) || "[](),`\t".contains(it));
    is_only_frame && !rows.first().is_some_and(has_empty_cells)
}

fn is_dashes(line: &str) -> bool {
    line.trim().len() > 1 && line.trim().chars().all(|character| character == '-')
}

/// Whether `row` holds the columns' labels. A short one could be discs that are written as
/// digits, unless it `is_over_grid` and ruled off from it.
fn labels_columns(row: &Row, is_over_grid: bool) -> bool {
    let first = row.cells.iter().position(|cell| !cell.trim().is_empty()).unwrap_or(0);
    let last = row.cells.iter().rposition(|cell| !cell.trim().is_empty()).unwrap_or(0);
    let labels = match &row.cells[first..=last] {
        // The corner over the rows' labels may have a name.
        [corner, labels @ ..] if label_value(corner).is_none() && labels.len() > 3 => labels,
        labels => labels,
    };
    let fills_row = labels.len() + 2 >= row.cells.len();
    let is_long = labels.len() > 3 || (labels.len() == 3 && row.is_framed && fills_row);
    counts_up(labels) && (is_long || (is_over_grid && fills_row))
}

/// Cuts `rows` that are too many for one board into grids of equal height, at the gaps
/// that are wider than those between rows.
fn split_at_gaps(rows: Vec<Row>, expected_rows: usize) -> Vec<Vec<Row>> {
    let gap = |above: &Row, below: &Row| below.line - above.line;
    let usual_gap = rows.windows(2).map(|pair| gap(&pair[0], &pair[1])).min();
    let parts: Vec<&[Row]> =
        rows.chunk_by(|above, below| Some(gap(above, below)) == usual_gap).collect();
    let are_alike = parts.iter().all(|part| part.len() == parts[0].len());
    if are_alike && (parts.len() <= 1 || rows.len() > expected_rows) {
        return parts.into_iter().map(<[Row]>::to_vec).collect();
    }
    vec![rows]
}

/// Cuts boards that stand under each other with no gap. One that is drawn with bars is whole.
fn split_stacked(rows: Vec<Row>, [expected_rows, columns]: [usize; 2]) -> Vec<Vec<Row>> {
    let is_stack = expected_rows > 1
        && rows.len().is_multiple_of(expected_rows)
        && rows.iter().all(|row| !row.is_framed && row.cells.len() == columns);
    if is_stack { rows.chunks(expected_rows).map(<[Row]>::to_vec).collect() } else { vec![rows] }
}
