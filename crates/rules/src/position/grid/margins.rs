//! Takes the frames and the row labels off a grid's rows.

use std::collections::BTreeSet;

use super::cells::{Row, Shape, Style, different, label_value};
use super::symbols::{could_be_cell, is_usually_empty, plain};
use crate::Rules;

/// Whether `character` is one that frames are drawn with.
pub(super) fn draws_frames(character: char) -> bool {
    "-=+_~:|/\\¯‾ ".contains(character) || ('\u{2500}'..='\u{259f}').contains(&character)
}

fn is_ornament(cell: &str) -> bool {
    let is_ornamental = |character| draws_frames(character) || "#*v^▼▲↓↑🔽⬇🟦".contains(character);
    !cell.is_empty() && (cell.chars().all(is_ornamental) || cell == ":blue_square:")
}

/// A row's cells, without what is outside its bars.
fn inner_cells<'a>(row: &Row<'a>) -> impl Iterator<Item = &'a str> {
    let margin = usize::from(row.style == Style::Bars);
    row.cells[margin..row.cells.len() - margin].iter().map(|cell| cell.trim())
}

/// The ornament that fills `row`, if one does. It may be part of a frame, or an empty row.
pub(super) fn filling_ornament<'a>(row: &Row<'a>) -> Option<&'a str> {
    let first = inner_cells(row).next()?;
    (is_ornament(first) && inner_cells(row).all(|cell| cell == first)).then_some(first)
}

/// Whether `row` has nothing but ornaments. They may be a frame, or discs such as `+` and `-`.
pub(super) fn is_all_ornaments(row: &Row) -> bool {
    inner_cells(row).all(is_ornament)
}

/// Whether `row` is only separators, as a spreadsheet saves a row with nothing in it.
pub(super) fn is_blank_row(row: &Row) -> bool {
    !row.is_framed && inner_cells(row).all(str::is_empty)
}

/// Removes the rows that are lines of a frame, or blank where empty cells have a symbol.
pub(super) fn remove_frame_rows(rows: &mut Vec<Row>) {
    let is_doubtful = |row: &Row| is_all_ornaments(row) || is_blank_row(row);
    let proper: Vec<&Row> = rows.iter().filter(|row| !is_doubtful(row)).collect();
    let mut symbols = different(proper.iter().flat_map(|row| inner_cells(row)));
    let mut shapes: BTreeSet<Shape> = proper.iter().map(|row| row.shape()).collect();
    if shapes.len() == 1 && are_walls(&proper) {
        symbols.retain(|symbol| *symbol != proper[0].cells[0].trim());
    }
    if shapes.is_empty() {
        shapes.extend(rows.get(rows.len() / 2).map(Row::shape));
    }
    let has_empty_cells = symbols.len() >= 3 || symbols.iter().any(|it| is_usually_empty(it));
    let has_empty_symbol = rows.iter().any(|row| shapes.contains(&row.shape()) && shows_empty(row));
    rows.retain(|row| {
        let is_in_other_rows = inner_cells(row).any(|cell| symbols.contains(&cell));
        let is_filled = filling_ornament(row).is_some() || is_blank_row(row);
        let is_row = is_in_other_rows || (is_filled && !has_empty_cells);
        let is_gap = is_blank_row(row) && has_empty_symbol;
        !is_doubtful(row) || (shapes.contains(&row.shape()) && is_row && !is_gap)
    });
}

/// Whether `row` has an empty cell that is written with a symbol, such as `0`.
fn shows_empty(row: &Row) -> bool {
    inner_cells(row).any(|cell| !cell.is_empty() && is_usually_empty(plain(cell)))
}

/// Removes the columns that are labels, walls, words or the space outside the bars. The rows
/// have the same length, and the board is expected to have this many `columns`.
pub(super) fn remove_margin_columns(rows: &mut [Row], columns: usize) {
    let style = rows[0].style;
    let width = rows[0].cells.len();
    if (style == Style::Bars && has_outer_bars(rows, columns))
        || are_walls(&Vec::from_iter(rows.iter()))
    {
        remove_column(rows, width - 1);
        remove_column(rows, 0);
    } else if style == Style::Bars {
        rows.iter_mut().for_each(cut_words_from_ends);
    } else if style == Style::Separators {
        remove_unused_columns(rows, columns);
    }

    for is_right_edge in [true, false] {
        let width = rows[0].cells.len();
        let edge = if is_right_edge { width - 1 } else { 0 };
        let is_spare = width == columns + 1;
        // Down three rows, 0 1 2 could as well be discs.
        let could_be_labels = rows.len() > 3
            || (is_spare && rows.len() > 1)
            || column(rows, edge).all(|cell| cell.ends_with([':', ']']));
        if width > 1 && could_be_labels && are_labels(rows, edge) {
            remove_column(rows, edge);
        }
    }
}

/// Whether `rows` have bars around them, and not only between their cells.
fn has_outer_bars(rows: &[Row], columns: usize) -> bool {
    let mut trimmed = rows.to_vec();
    trimmed.iter_mut().for_each(cut_words_from_ends);
    let inside = inner_symbols(rows);
    let is_outside = |edge| {
        let touches_disc = column(&trimmed, edge).any(|it| !it.is_empty() && inside.contains(&it));
        (has_no_discs(rows, edge) && !touches_disc) || are_labels(&trimmed, edge)
    };
    // At the expected width, whatever follows the last bar is a remark.
    let last = rows[0].cells.len() - 1;
    let has_width = last == columns + 1;
    is_outside(0)
        && (has_width || is_outside(last))
        && !has_spaces_for_edge_cells(&rows[0], columns)
}

/// Removes the columns of a spreadsheet that stand beside the board, and are blank or hold words.
fn remove_unused_columns(rows: &mut [Row], columns: usize) {
    // Where the empty cell is blank too, only the expected width tells where the board ends.
    let narrowest = if rows.iter().any(shows_empty) { 2 } else { columns.max(2) };
    while (narrowest + 1..=2 * Rules::MAX_SIDE).contains(&rows[0].cells.len()) {
        let unused = [0, rows[0].cells.len() - 1].into_iter().filter(|&it| has_no_discs(rows, it));
        let has_words = |&edge: &usize| column(rows, edge).any(|cell| !cell.is_empty());
        let Some(edge) = unused.max_by_key(has_words) else { break };
        remove_column(rows, edge);
    }
}

/// Where bars stand only between the cells, words beside the row are in its first or last cell.
fn cut_words_from_ends(row: &mut Row) {
    let [first, .., last] = &mut row.cells[..] else { return };
    if !first.ends_with("  ") {
        *first = first.split_whitespace().next_back().unwrap_or(first);
    }
    if !last.starts_with("  ") {
        *last = last.trim_start().split([' ', '\t', ',']).next().unwrap_or(last);
    }
}

fn column<'a>(rows: &[Row<'a>], index: usize) -> impl Iterator<Item = &'a str> {
    rows.iter().map(move |row| row.cells[index].trim())
}

fn remove_column(rows: &mut [Row], index: usize) {
    for row in rows {
        row.cells.remove(index);
    }
}

/// The symbols that `rows` have anywhere but at their ends.
fn inner_symbols<'a>(rows: &[Row<'a>]) -> Vec<&'a str> {
    different(rows.iter().flat_map(|row| &row.cells[1..row.cells.len() - 1]).map(|it| it.trim()))
}

/// Whether a column is blank but for words. A word that is in the board's middle too is a disc.
fn has_no_discs(rows: &[Row], index: usize) -> bool {
    let inside = inner_symbols(rows);
    column(rows, index).all(|it| it.is_empty() || !(could_be_cell(it) || inside.contains(&it)))
}

/// Whether the space before the first bar is an empty cell, as when bars only stand
/// between cells.
fn has_spaces_for_edge_cells(row: &Row, columns: usize) -> bool {
    let [first, second] = [0, 1].map(|index| row.cells[index].chars().count());
    row.cells.len() == columns && first > 0 && (first == second || first + 1 == second)
}

/// Whether both edges are filled with one ornament, which the board does not have.
fn are_walls(rows: &[&Row]) -> bool {
    let wall = rows[0].cells[0].trim();
    let is_walled = |row: &&Row| match &row.cells[..] {
        [left, inside @ .., right] if !inside.is_empty() => {
            left.trim() == wall && right.trim() == wall && inside.iter().all(|it| it.trim() != wall)
        }
        _ => false,
    };
    rows.len() > 2 && is_ornament(wall) && rows.iter().all(is_walled)
}

/// Whether a column counts up or down by ones.
fn are_labels(rows: &[Row], index: usize) -> bool {
    let Some(values) = column(rows, index).map(label_value).collect::<Option<Vec<i64>>>() else {
        return false;
    };
    rows.len() > 1
        && [1, -1].iter().any(|step| values.windows(2).all(|pair| pair[1] - pair[0] == *step))
}
