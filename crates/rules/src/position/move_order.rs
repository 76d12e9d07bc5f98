//! Finds an order of moves that stacks the given discs.
//!
//! No quick method is known that settles every position. A short search from the top of the
//! stacks, or else one from their bottom, settles nearly all. Only the rest get a long search.

use super::impossible::Impossible;
use super::search_budget::{self, LONG_SEARCH_STEPS};
use super::unstacking::Unstacking;
use crate::line::lines_through;
use crate::{Cell, Game, Rules, Side};

/// A short search's cost grows only with the size of the position.
const SHORT_SEARCH_STEPS_PER_DISC: usize = 32;

/// A legal game that ends with exactly these `stacks`, each from the bottom up.
pub(super) fn find(rules: Rules, stacks: &[Vec<Side>]) -> Result<Game, Impossible> {
    let discs: usize = stacks.iter().map(Vec::len).sum();
    if discs == 0 {
        return Ok(Game::new(rules));
    }
    if search_budget::is_cancelled() {
        return Err(Impossible::SearchLimit);
    }
    let last_columns = columns_of_last_move(rules, stacks, !Side::after(discs))?;
    let short_steps = discs * SHORT_SEARCH_STEPS_PER_DISC;

    let mut from_top = Unstacking::new(stacks);
    let mut removed = from_top.search(&last_columns, |steps| steps <= short_steps);
    if removed == Err(Impossible::SearchLimit) {
        if let Some(game) = search_from_bottom(rules, stacks, short_steps)? {
            return Ok(game);
        }
        removed = from_top.search(&last_columns, |steps| {
            steps <= LONG_SEARCH_STEPS && search_budget::spend(stacks.len())
        });
    }
    Ok(Game::from_moves(rules, removed?.into_iter().rev()).expect("no line ends the game early"))
}

/// Returns `None` if `most_steps` settle nothing, or give an order that makes a line too soon.
fn search_from_bottom(
    rules: Rules,
    stacks: &[Vec<Side>],
    most_steps: usize,
) -> Result<Option<Game>, Impossible> {
    let upside_down: Vec<Vec<Side>> =
        stacks.iter().map(|stack| stack.iter().rev().copied().collect()).collect();
    let first_columns = columns_topped_by(Side::First, &upside_down);
    match Unstacking::new(&upside_down).search(&first_columns, |steps| steps <= most_steps) {
        Ok(moves) => Ok(Game::from_moves(rules, moves).ok()),
        Err(Impossible::SearchLimit) => Ok(None),
        Err(impossible) => Err(impossible),
    }
}

/// The columns whose top disc can have been the last. Only the last disc may complete a line, so
/// without it there must be none. Then any order of the others will do, if it takes turns.
fn columns_of_last_move(
    rules: Rules,
    stacks: &[Vec<Side>],
    last_mover: Side,
) -> Result<Vec<usize>, Impossible> {
    // Rows count from the bottom here. A board that is upside down has the same lines.
    let side_at = |cell: Cell| stacks.get(cell.column)?.get(cell.row).copied();
    let is_in_line = |cell: Cell, left_out: Option<Cell>| {
        let side = side_at(cell);
        let owned = |other| side.is_some() && side_at(other) == side && Some(other) != left_out;
        owned(cell) && lines_through(cell, rules.connect(), owned).next().is_some()
    };
    let cells_in_lines: Vec<Cell> = rules.cells().filter(|&cell| is_in_line(cell, None)).collect();

    let mut columns = columns_topped_by(last_mover, stacks);
    columns.retain(|&column| {
        let top = Cell { column, row: stacks[column].len() - 1 };
        !cells_in_lines.iter().any(|&cell| is_in_line(cell, Some(top)))
    });
    if columns.is_empty() && !cells_in_lines.is_empty() {
        return Err(Impossible::PlayAfterWin);
    }
    Ok(columns)
}

fn columns_topped_by(side: Side, stacks: &[Vec<Side>]) -> Vec<usize> {
    (0..stacks.len()).filter(|&column| stacks[column].last() == Some(&side)).collect()
}
