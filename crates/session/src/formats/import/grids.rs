//! Boards, in rows or as one list: what the rules' grid reader makes of them.

use connect4_rules::grid::{self, Grid, Layout, Start};

use super::error::ImportError;
use super::hints::ImportHints;
use super::imported::{Assumption, Claim, Discs, Imported, Reading};
use crate::{Colour, Seat};

/// The position in `grid`.
pub(super) fn read_grid(grid: &Grid, hints: &ImportHints) -> Reading {
    let reading = grid.read(&hints.grid_options()).map_err(ImportError::Position)?;
    let assumptions = assumptions(grid, &reading, hints);
    // Red discs stay red. Otherwise player 1's are black.
    let is_red_first = reading.red_player.unwrap_or(1) == reading.starter;
    let symbols = [reading.starter, 1 - reading.starter].map(|it| reading.symbols[it].clone());
    let mut imported = Imported {
        assumptions,
        discs: Some(Discs { symbols, start: reading.start, turn_line: reading.turn_line }),
        names_colours: reading.red_player.is_some(),
        ..Imported::bare(reading.game)
    };
    imported.record.starter = Seat::BOTH[reading.starter];
    imported.record.first_colour = if is_red_first { Colour::Red } else { Colour::Black };
    Ok(imported)
}

/// The position in `grid`, which has the first of these `items`. One more may be its result.
pub(super) fn read_list(grid: &Grid, items: &[String], hints: &ImportHints) -> Reading {
    let rules = hints.rules()?;
    let last = items.last().map_or("", String::as_str);
    let claim = Claim::read(last)
        .filter(|it| matches!(it, Claim::Result(_)) || items.len() == rules.area() + 1);
    let cells = &items[..items.len() - usize::from(claim.is_some())];
    if cells.len() != rules.area() {
        return Err(ImportError::ListLength(cells.len(), rules));
    }
    let mut imported = Imported { claim, ..read_grid(grid, hints)? };
    if claim.is_some() && cells.iter().any(|cell| cell == last) {
        imported.claim = imported.result_if_won_by(last);
        imported.assumptions.push(Assumption::LastItemIsResult);
    }
    Ok(imported)
}

fn assumptions(grid: &Grid, reading: &grid::Reading, hints: &ImportHints) -> Vec<Assumption> {
    let [mover, other] = [0, 1].map(|it| reading.symbols[it ^ reading.starter].clone());
    // In the UCI data set x always begins.
    let is_mover_open = reading.start == Start::Assumed && !(grid.is_by_columns && mover == "x");
    let (read, [rows, columns]) = (reading.game.rules(), hints.rows_and_columns());
    let usual_rows = (read.columns() == columns && read.rows() < rows).then_some(rows);
    let is_list_by_columns = reading.layout == Layout::ColumnsUp && grid.size.is_none();
    let is_usual_layout = reading.layout == Layout::TopFirst || is_list_by_columns;
    let all = [
        (is_mover_open, Assumption::Mover { mover, other }),
        ([read.rows(), read.columns()] != [rows, columns], Assumption::Size { read, usual_rows }),
        (reading.added_rows > 0, Assumption::AddedRows(reading.added_rows)),
        (!is_usual_layout, Assumption::Layout(reading.layout)),
    ];
    all.into_iter().filter_map(|(applies, assumption)| applies.then_some(assumption)).collect()
}
