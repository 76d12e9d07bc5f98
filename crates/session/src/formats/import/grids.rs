//! Boards, in rows or as one list: what the rules' grid reader makes of them.

use connect4_rules::grid::{Grid, Layout, Reading, Start};

use super::error::ImportError;
use super::hints::ImportHints;
use super::imported::{Assumption, Claim, Discs, Imported};
use crate::{Colour, Seat};

/// The position in `grid`.
pub(super) fn read_grid(grid: &Grid, hints: &ImportHints) -> Result<Imported, ImportError> {
    let reading = grid.read(&hints.grid_options()).map_err(ImportError::Position)?;
    let assumptions = assumptions(grid, &reading, hints);
    let first_colour = first_colour(&reading);
    let symbols = [reading.starter, 1 - reading.starter].map(|it| reading.symbols[it].clone());
    let mut imported = Imported {
        assumptions,
        discs: Some(Discs { symbols, start: reading.start, turn_line: reading.turn_line }),
        names_colours: reading.red_player.is_some(),
        ..Imported::bare(reading.game)
    };
    imported.record.starter = Seat::BOTH[reading.starter];
    imported.record.first_colour = first_colour;
    imported.pass_over(grid.captions.iter().map(|caption| caption.line));
    Ok(imported)
}

/// The position in a list of all the board's cells, which its result may follow. A header may
/// have shown that it `is_by_columns`.
pub(super) fn read_list(
    items: &[String],
    line: usize,
    is_by_columns: bool,
    hints: &ImportHints,
) -> Result<Imported, ImportError> {
    let rules = hints.rules()?;
    let wrong_length = |cells| ImportError::ListLength(cells, rules);
    let (last, all_but_last) = items.split_last().ok_or(wrong_length(0))?;
    let claim = Claim::read(last);
    let is_result = matches!(claim, Some(Claim::Result(_)));
    let has_claim = is_result || (claim.is_some() && all_but_last.len() == rules.area());
    let cells = if has_claim { all_but_last } else { items };
    if cells.len() != rules.area() {
        return Err(wrong_length(cells.len()));
    }

    let mut grid = Grid::of_list(cells, line);
    grid.is_by_columns |= is_by_columns;
    let mut imported = read_grid(&grid, hints)?;
    if has_claim && cells.contains(last) {
        imported.claim = imported.result_if_won_by(last);
        imported.assumptions.push(Assumption::LastItemIsResult);
    } else if has_claim {
        imported.claim = claim;
    }
    Ok(imported)
}

/// Red discs stay red. Otherwise player 1's are black.
fn first_colour(reading: &Reading) -> Colour {
    if reading.red_player.unwrap_or(1) == reading.starter { Colour::Red } else { Colour::Black }
}

fn assumptions(grid: &Grid, reading: &Reading, hints: &ImportHints) -> Vec<Assumption> {
    let mut assumptions = Vec::new();
    // In the UCI data set x always begins.
    if reading.start == Start::Assumed
        && !(grid.is_by_columns && reading.symbols[reading.starter] == "x")
    {
        let [mover, other] =
            [reading.starter, 1 - reading.starter].map(|it| reading.symbols[it].clone());
        assumptions.push(Assumption::Mover { mover, other });
    }
    let read = reading.game.rules();
    if [read.rows(), read.columns()] != hints.rows_and_columns() {
        let lacks_rows = read.columns() == hints.size.columns && read.rows() < hints.size.rows;
        assumptions
            .push(Assumption::Size { read, usual_rows: lacks_rows.then_some(hints.size.rows) });
    }
    if reading.added_rows > 0 {
        assumptions.push(Assumption::AddedRows(reading.added_rows));
    }
    let is_usual_layout = match reading.layout {
        Layout::TopFirst => true,
        Layout::ColumnsUp => grid.size.is_none(),
        Layout::BottomFirst | Layout::ColumnsDown => false,
    };
    if !is_usual_layout {
        assumptions.push(Assumption::Layout(reading.layout));
    }
    assumptions
}
