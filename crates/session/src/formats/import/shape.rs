//! Tells what a text is: a saved game, grids, a table, or a position on each line.

use std::collections::HashSet;

use connect4_rules::grid::{Grid, find_grids};

use super::error::ImportError;
use super::grids::read_grid;
use super::hints::{Form, ImportHints};
use super::joining::{join_brackets, turn_number};
use super::json::json_in;
use super::line_reader::LineReader;
use super::one_line::{TwoNumbers, read_flat, without_comment};
use super::table::Table;
use crate::formats::record_file::{has_record_heading, has_record_keys};

/// How many of a table's rows are tried, to tell its header from a caption.
const SAMPLED_ROWS: usize = 12;

/// A grid has three, and may have a few strays that should be named as its fault.
const MOST_KINDS_OF_CELL: usize = 8;

/// What a text is.
pub(super) enum Shape {
    Saved,
    Grids(Vec<Grid>),
    Lines(Option<Table>),
}

/// What `lines` are. Any of them that are inside brackets are joined.
pub(super) fn shape(lines: &mut [String], hints: &ImportHints) -> Result<Shape, ImportError> {
    if has_record_heading(lines) {
        return Ok(Shape::Saved);
    }
    join_brackets(lines);
    let first = lines.iter().find(|line| !without_comment(line).is_empty());
    let is_json = first.is_some_and(|line| json_in(line, hints).is_some());
    if is_json || matches!(hints.form, Some(Form::Moves | Form::Lines)) {
        return Ok(Shape::Lines(None));
    }

    let mut grids = find_grids(&lines.join("\n"), hints.rows_and_columns());
    if hints.form == Some(Form::Grid) {
        return if grids.is_empty() { Err(ImportError::NoGrid) } else { Ok(Shape::Grids(grids)) };
    }
    grids.retain(|grid| is_meant_as_grid(grid, lines, hints));
    if grids.is_empty() && has_record_keys(lines) {
        return Ok(Shape::Saved);
    }
    let table = match Table::find(lines, hints) {
        Ok(table) => table,
        Err(error) if grids.is_empty() => return Err(error),
        Err(_) => None,
    };
    let is_named = hints.form == Some(Form::Table);
    Ok(match table.filter(|table| is_named || is_meant_as_table(table, &grids, lines, hints)) {
        None if !grids.is_empty() => Shape::Grids(grids),
        table => Shape::Lines(table),
    })
}

/// A caption such as "Position" looks like a header, and a table may look like a grid.
fn is_meant_as_table(table: &Table, grids: &[Grid], lines: &[String], hints: &ImportHints) -> bool {
    if grids.first().is_some_and(|grid| grid.lines[0] < table.header_line) {
        return false;
    }
    if grids.is_empty() && table.has_separators() {
        return true;
    }
    if lines.iter().any(|line| turn_number(without_comment(line)).is_some()) {
        return false;
    }
    let reader = LineReader::under(Some(table.clone()), hints);
    let entries = lines.iter().zip(1..).flat_map(|(line, number)| reader.read(line, number));
    let sample: Vec<bool> = entries.take(SAMPLED_ROWS).map(|entry| entry.result.is_ok()).collect();
    if sample.is_empty() {
        // The rows of a stream may be yet to come.
        return lines[table.header_line - 1].trim().chars().all(char::is_alphabetic);
    }
    2 * sample.iter().filter(|&&is_read| is_read).count() > sample.len()
}

/// Lines of moves, and whole boards under each other, look like the rows of a grid too.
fn is_meant_as_grid(grid: &Grid, lines: &[String], hints: &ImportHints) -> bool {
    let [rows, columns] = hints.rows_and_columns();
    let size = grid.size();
    let row_length = grid.cells.len() / grid.lines.len();
    if grid.is_framed {
        // A table of words has bars too.
        return grid.cells.iter().collect::<HashSet<_>>().len() <= MOST_KINDS_OF_CELL;
    }
    if row_length + 1 >= hints.area() && rows > 1 {
        return false;
    }

    let has_expected_size = size == Some([rows, columns]) || size == Some([columns, rows]);
    let is_column_number = |cell: &String| cell.parse::<u32>().is_ok_and(|number| number > 0);
    if !has_expected_size && grid.cells.iter().all(is_column_number) {
        return false;
    }
    let is_position = |&&line: &&usize| {
        read_flat(&lines[line - 1], line, TwoNumbers::AreMovesAndScore, hints).is_ok()
    };
    let mut own_lines = grid.lines.clone();
    own_lines.dedup();
    let positions = own_lines.iter().filter(is_position).count();
    let is_legal = || has_expected_size && read_grid(grid, hints).is_ok();
    let has_other_than_moves =
        positions < own_lines.len() || grid.cells.iter().any(String::is_empty);
    2 * positions < own_lines.len() || (has_other_than_moves && is_legal())
}
