//! Takes the frames and the row labels off a grid's rows.

use std::collections::HashSet;

use super::cells::{Row, Style, label_value};
use super::symbols::{could_be_cell, is_usually_empty};

/// Whether `character` is one that frames are drawn with.
pub(super) fn draws_frames(character: char) -> bool {
    "-=+_~:|/\\¯‾ ".contains(character) || ('\u{2500}'..='\u{259f}').contains(&character)
}

fn is_ornament(cell: &str) -> bool {
    let is_ornamental = |character| draws_frames(character) || "#*v^▼▲↓↑🔽⬇🟦".contains(character);
    !cell.is_empty() && (cell.chars().all(is_ornamental) || cell == ":blue_square:")
}

/// A row's cells, without what is outside its bars.
fn inner_cells(row: &Row) -> impl Iterator<Item = &str> {
    let margin = usize::from(row.style == Style::Bars);
    row.cells[margin..row.cells.len() - margin].iter().map(|cell| cell.trim())
}

/// The ornament that fills `row`, if one does. It may be part of a frame, or an empty row.
pub(super) fn filling_ornament(row: &Row) -> Option<&str> {
    let first = inner_cells(row).next()?;
    (is_ornament(first) && inner_cells(row).all(|cell| cell == first)).then_some(first)
}

/// Whether `row` has nothing but ornaments. They may be a frame, or discs such as `+` and `-`.
pub(super) fn is_all_ornaments(row: &Row) -> bool {
    inner_cells(row).all(is_ornament)
}

/// Removes the rows that are lines of a frame.
pub(super) fn remove_frame_rows(rows: &mut Vec<Row>) {
    let proper: Vec<Row> = rows.iter().filter(|row| !is_all_ornaments(row)).cloned().collect();
    let mut symbols: HashSet<&str> = proper.iter().flat_map(inner_cells).collect();
    if let [first, ..] = &proper[..]
        && proper.iter().all(|row| row.cells.len() == first.cells.len())
        && are_walls(&proper, [0, first.cells.len() - 1])
    {
        symbols.remove(first.cells[0].trim());
    }
    let has_empty_cells = symbols.len() >= 3 || symbols.iter().any(|it| is_usually_empty(it));
    let Some(model) = proper.first().or(rows.get(rows.len() / 2)).cloned() else { return };
    rows.retain(|row| {
        let has_shape_of_row = row.style == model.style && row.cells.len() == model.cells.len();
        let is_in_other_rows = inner_cells(row).any(|cell| symbols.contains(cell));
        let is_empty_row = filling_ornament(row).is_some() && !has_empty_cells;
        !is_all_ornaments(row) || (has_shape_of_row && (is_in_other_rows || is_empty_row))
    });
}

/// Removes the columns that are labels, walls or the space outside the bars. The rows
/// have the same length, and the board is expected to have this many `columns`.
pub(super) fn remove_margin_columns(rows: &mut [Row], columns: usize) {
    let style = rows[0].style;
    let width = rows[0].cells.len();
    let edges = [0, width - 1];
    let has_outer_bars = style == Style::Bars
        && edges.iter().all(|&edge| is_outside_bars(rows, edge))
        && !has_spaces_for_edge_cells(&rows[0], columns);
    if has_outer_bars || are_walls(rows, edges) {
        remove_column(rows, width - 1);
        remove_column(rows, 0);
    }

    for is_right_edge in [true, false] {
        let width = rows[0].cells.len();
        let edge = if is_right_edge { width - 1 } else { 0 };
        let is_spare = width == columns + 1;
        // Down three rows, 0 1 2 could as well be discs.
        let could_be_labels = rows.len() > 3
            || (is_spare && rows.len() > 1)
            || column(rows, edge).all(|cell| cell.ends_with([':', ']']));
        let is_stray_separator =
            is_spare && !has_outer_bars && column(rows, edge).all(str::is_empty);
        if width > 1 && ((could_be_labels && are_labels(rows, edge)) || is_stray_separator) {
            remove_column(rows, edge);
        }
    }
}

fn column(rows: &[Row], index: usize) -> impl Iterator<Item = &str> {
    rows.iter().map(move |row| row.cells[index].trim())
}

fn remove_column(rows: &mut [Row], index: usize) {
    for row in rows {
        row.cells.remove(index);
    }
}

fn is_outside_bars(rows: &[Row], edge: usize) -> bool {
    let has_no_disc = column(rows, edge).all(|text| text.is_empty() || !could_be_cell(text));
    has_no_disc || (rows.len() > 1 && are_labels(rows, edge))
}

/// Whether the space before the first bar is an empty cell, as when bars only stand
/// between cells.
fn has_spaces_for_edge_cells(row: &Row, columns: usize) -> bool {
    let [first, second] = [0, 1].map(|index| row.cells[index].chars().count());
    row.cells.len() == columns && first > 0 && (first == second || first + 1 == second)
}

/// Whether both `edges` are filled with one ornament, which the board does not have.
fn are_walls(rows: &[Row], edges: [usize; 2]) -> bool {
    let wall = rows[0].cells[0].trim();
    let is_inside = (1..edges[1]).any(|index| column(rows, index).any(|cell| cell == wall));
    let fills_edges = edges.iter().all(|&edge| column(rows, edge).all(|cell| cell == wall));
    edges[1] > 1 && rows.len() > 2 && is_ornament(wall) && fills_edges && !is_inside
}

/// Whether a column counts up or down by ones.
fn are_labels(rows: &[Row], index: usize) -> bool {
    let Some(values) = column(rows, index).map(label_value).collect::<Option<Vec<i64>>>() else {
        return false;
    };
    [1, -1].iter().any(|step| values.windows(2).all(|pair| pair[1] - pair[0] == *step))
}
