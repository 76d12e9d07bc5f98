//! Tells what a text is: a saved game, grids, a table, or a position on each line.

use connect4_rules::grid::{Grid, find_grids};

use super::comments::without_comment;
use super::error::ImportError;
use super::grids::read_grid;
use super::hints::{Form, ImportHints};
use super::joining::turn_number;
use super::json::json_in;
use super::one_line::{Company, read_flat};
use super::table::Table;
use super::values::read_value;
use crate::formats::record_file::has_record_keys;

/// How many lines are tried, to tell a table's header from a caption or a grid from a list.
const SAMPLED_LINES: usize = 12;

/// A grid has three, and may have a few strays that should be named as its fault.
const MOST_KINDS_OF_CELL: usize = 8;

/// What a text is.
pub(super) enum Shape {
    Saved,
    Grids(Vec<Grid>),
    Table(Table),
    Lines,
}

/// What `lines` are, of which the first has this number. A table can only be at the start.
pub(super) fn shape(
    lines: &[String],
    first: usize,
    is_start: bool,
    hints: &ImportHints,
) -> Result<Shape, ImportError> {
    if matches!(hints.form, Some(Form::Moves | Form::Lines)) {
        return Ok(Shape::Lines);
    }
    let is_json = |line: &str| json_in(line, hints).is_some();
    let others = lines.iter().map(|line| if is_json(line) { "" } else { line });
    let mut grids = find_grids(others, first, &hints.grid_options());
    if hints.form == Some(Form::Grid) {
        return if grids.is_empty() { Err(ImportError::NoGrid) } else { Ok(Shape::Grids(grids)) };
    }
    grids.retain(|grid| is_meant_as_grid(grid, |line| &lines[line - first], hints));
    if grids.is_empty() && has_record_keys(lines) {
        return Ok(Shape::Saved);
    }
    let table = match is_start.then(|| Table::find(lines, first, hints)) {
        Some(Ok(table)) => table,
        Some(Err(error)) if grids.is_empty() => return Err(error),
        _ => None,
    };
    let is_named = hints.form == Some(Form::Table);
    let is_meant = |it: &Table| {
        is_named || is_meant_as_table(it, &grids, &lines[it.header_line - first..], hints)
    };
    Ok(match table.filter(is_meant) {
        Some(table) => Shape::Table(table),
        None if grids.is_empty() => Shape::Lines,
        None => Shape::Grids(grids),
    })
}

/// A caption such as "Position" looks like a header, and a table may look like a grid. The `lines`
/// start with the header.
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
    let rows = lines[1..].iter().filter_map(|line| table.row(line)).take(SAMPLED_LINES);
    is_mostly_true(rows.map(|row| row.is_ok_and(|row| read_value(&row, 1, hints).is_ok())))
}

/// Lines of moves, whole boards under each other, and rules under titles look like rows too.
fn is_meant_as_grid<'a>(
    grid: &Grid,
    text_of: impl Fn(usize) -> &'a String,
    hints: &ImportHints,
) -> bool {
    let [rows, columns] = hints.rows_and_columns();
    let symbols = grid.symbols();
    if symbols.iter().any(|cell| cell.parse::<f64>().is_ok_and(|number| number > 99.0))
        && grid.size != Some([rows, columns])
    {
        return false;
    }
    if grid.is_framed {
        // A table of words has bars too.
        return symbols.len() <= MOST_KINDS_OF_CELL;
    }
    let row_length = grid.cells().count() / grid.lines.len();
    let has_board_in_each_row = row_length + 1 >= hints.area() && rows > 1;
    let has_expected_size = [Some([rows, columns]), Some([columns, rows])].contains(&grid.size);
    let are_columns = symbols.iter().all(|cell| cell.parse::<u32>().is_ok_and(|number| number > 0));
    let are_rules = symbols.len() == 1 && !matches!(symbols[0], "." | "0");
    if has_board_in_each_row || (!has_expected_size && (are_columns || are_rules)) {
        return false;
    }
    let is_position =
        |&line: &usize| read_flat(text_of(line), line, Company::InList, hints).is_ok();
    let has_rows = is_mostly_true(grid.lines.iter().take(SAMPLED_LINES).map(|it| !is_position(it)));
    // Games that also make a whole legal board when they stand under each other are no accident.
    has_rows || (has_expected_size && read_grid(grid, hints).is_ok())
}

/// Whether more than half of the `answers` are true.
fn is_mostly_true(answers: impl Iterator<Item = bool>) -> bool {
    answers.map(|answer| if answer { 1 } else { -1 }).sum::<isize>() > 0
}
