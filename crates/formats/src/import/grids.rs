//! Reads a grid or a list of cells. The rules crate does the work, and this notes what it assumed.

use connect4_rules::grid::{self, Grid, Layout, Start};

use super::error::ImportError;
use super::hints::ImportHints;
use super::imported::{Assumption, Claim, Discs, Imported, Reading};
use crate::{Colour, Seat};

/// The position in `grid`.
pub(super) fn read_grid(grid: &Grid, hints: &ImportHints) -> Reading {
    let reading = grid.read(&hints.grid_options()).map_err(ImportError::Position)?;
    let assumptions = assumptions(grid, &reading, hints);
    // Discs that are written as red stay red. If none are, player 2 has the red ones.
    let is_red_first = reading.red_player.unwrap_or(1) == reading.starter;
    let symbols = symbols_in_order(&reading);
    let mut imported = Imported {
        assumptions,
        discs: Some(Discs { symbols, start: reading.start, turn_line: reading.turn_line }),
        names_colours: reading.red_player.is_some(),
        ..Imported::of_game(reading.game)
    };
    imported.record.starter = Seat::BOTH[reading.starter];
    imported.record.first_colour = if is_red_first { Colour::Red } else { Colour::Black };
    Ok(imported)
}

/// The position in a list of `items`, which are a board's cells and perhaps a claim after them.
/// `grid` holds the cells alone.
pub(super) fn read_list(grid: &Grid, items: &[String], hints: &ImportHints) -> Reading {
    let rules = hints.rules()?;
    let last = items.last().map_or("", String::as_str);
    // A word such as `win` is always a claim. A number is one only if the board has no room for it.
    let claim = Claim::read(last)
        .filter(|claim| matches!(claim, Claim::Result(_)) || items.len() == rules.area() + 1);
    let cells = &items[..items.len() - usize::from(claim.is_some())];
    if cells.len() != rules.area() {
        return Err(ImportError::ListLength(cells.len(), rules));
    }
    let mut imported = Imported { claim, ..read_grid(grid, hints)? };
    // A claim that is also a cell's symbol, such as a 1 after 0s, 1s and 2s, names the winner.
    if claim.is_some() && cells.iter().any(|cell| cell == last) {
        imported.claim = imported.claim_of_winner(last);
        imported.assumptions.push(Assumption::LastItemIsResult);
    }
    Ok(imported)
}

fn assumptions(grid: &Grid, reading: &grid::Reading, hints: &ImportHints) -> Vec<Assumption> {
    let mut assumptions = Vec::new();
    // The starter is in doubt only when both sides have as many discs, so it is also the mover.
    let [mover, other] = symbols_in_order(reading);
    // The UCI data set lists its cells by columns, and there x always begins.
    let is_uci = grid.is_by_columns && mover == "x";
    if reading.start == Start::Assumed && !is_uci {
        assumptions.push(Assumption::Mover { mover, other });
    }
    let (read, [rows, columns]) = (reading.game.rules(), hints.rows_and_columns());
    if [read.rows(), read.columns()] != [rows, columns] {
        let usual_rows = (read.columns() == columns && read.rows() < rows).then_some(rows);
        assumptions.push(Assumption::Size { read, usual_rows });
    }
    if reading.added_rows > 0 {
        assumptions.push(Assumption::AddedRows(reading.added_rows));
    }
    let is_list_by_columns = reading.layout == Layout::ColumnsUp && grid.size.is_none();
    if reading.layout != Layout::TopFirst && !is_list_by_columns {
        assumptions.push(Assumption::Layout(reading.layout));
    }
    assumptions
}

/// The symbol of the side that began, and then the other's.
fn symbols_in_order(reading: &grid::Reading) -> [String; 2] {
    [reading.starter, 1 - reading.starter].map(|player| reading.symbols[player].clone())
}
