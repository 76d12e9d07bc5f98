//! Threats and lines, as a player sees them on the board.

use connect4_rules::{Cell, Game, Side};

/// The threats of `side` that can be played now.
pub(crate) fn playable_threats(game: &Game, side: Side) -> Vec<Cell> {
    game.winning_columns(side).filter_map(|column| game.landing_cell(column).ok()).collect()
}

/// The cell on top of `cell`, unless that is in the top row.
pub(crate) fn cell_above(cell: Cell) -> Option<Cell> {
    Some(Cell { column: cell.column, row: cell.row.checked_sub(1)? })
}

/// Whether a disc at `cell` would let the opponent of `side` win on top of it.
pub fn is_under_threat(game: &Game, cell: Cell, side: Side) -> bool {
    cell_above(cell).is_some_and(|above| game.completes_line(above, !side))
}

/// The lines that a disc of `side` at `cell` completes, or would complete.
pub fn completed_lines(game: &Game, cell: Cell, side: Side) -> Vec<Vec<Cell>> {
    let mut lines = game.rules().lines_through(cell);
    lines.retain(|line| line.iter().all(|&other| other == cell || game.get(other) == Some(side)));
    lines
}

/// Each pair of threats of `side` of which one is on top of the other, the lower one first.
pub(crate) fn stacked_threats(game: &Game, side: Side) -> Vec<[Cell; 2]> {
    let stack_on = |lower: Cell| {
        let upper = cell_above(lower)?;
        game.completes_line(upper, side).then_some([lower, upper])
    };
    game.threats(side).filter_map(stack_on).collect()
}
