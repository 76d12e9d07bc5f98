//! The network's layers. They are written once, over [`Operations`], which a search does in whole
//! numbers and the trainer in floating point.

use super::grid::{COLUMN_INPUTS, Grid};
use super::windows::LINE_INPUTS;
use crate::cpu::arithmetic::UNITS;

// The weights are rows of one for each unit, in these groups.

/// A line input has this many rows: what it signals, and what it adds to each of a cell's two gates.
pub(crate) const PARTS: usize = 3;
/// The line inputs of a cell on the leader's rows, and then on the follower's.
const LINES: usize = 0;
/// What every cell starts from, in the same order.
pub(crate) const CELLS: usize = LINES + 2 * LINE_INPUTS * PARTS;
pub(crate) const COLUMNS: usize = CELLS + 2 * PARTS;
const COLUMN_LAYER: usize = COLUMNS + COLUMN_INPUTS;
pub(crate) const COLUMN_SHARE: usize = COLUMN_LAYER + UNITS;
/// The rest stands twice, for the leader to move and then for the follower.
const HEADS: usize = COLUMN_SHARE + 1;
const SUM: usize = 0;
const MOST_ODD_COLUMNS: usize = 11;
const ODD_COLUMNS: usize = SUM + 1;
const FIRST_LAYER: usize = ODD_COLUMNS + MOST_ODD_COLUMNS + 1;
/// Each of these two layers has a row to start from, and then one for each unit of the first.
const VALUE_LAYER: usize = FIRST_LAYER + UNITS;
const MOVE_LAYER: usize = VALUE_LAYER + 1 + UNITS;
const OUTPUT: usize = MOVE_LAYER + 1 + UNITS;
const HEAD_ROWS: usize = OUTPUT + 1;
pub(crate) const ROWS: usize = HEADS + 2 * HEAD_ROWS;

/// The first of the rows of a line input, for a cell on a row of `owner`'s.
pub(crate) fn line_rows(owner: usize, input: u16) -> usize {
    LINES + (owner * LINE_INPUTS + usize::from(input)) * PARTS
}

/// What the layers are made of. To *clip* a unit is to bring it within 0 and 1.
pub(crate) trait Operations {
    /// A number for each unit.
    type Units: Copy;
    type Number;

    fn row(&mut self, row: usize) -> Self::Units;
    /// The sums of the rows for a cell on a row of `owner`'s, whose windows have these `classes`.
    fn cell(&mut self, owner: usize, classes: [usize; 3]) -> [Self::Units; PARTS];
    fn add(&mut self, left: Self::Units, right: Self::Units) -> Self::Units;
    fn clip(&mut self, units: Self::Units) -> Self::Units;
    /// Each of `units`, times its clipped gate.
    fn gated(&mut self, gates: Self::Units, units: Self::Units) -> Self::Units;
    /// The row `start`, plus each row from `first` on times its clipped input.
    fn layer(&mut self, start: usize, inputs: Self::Units, first: usize) -> Self::Units;
    /// The sum of each of `weights` times its clipped input.
    fn dot(&mut self, inputs: Self::Units, weights: Self::Units) -> Self::Number;
}

/// What has been read of a column, from the top down to some cell.
#[derive(Clone, Copy)]
pub(crate) struct Reading<U> {
    /// That cell's own signals.
    pub cell: U,
    /// Those, and as much of the signals from above as the cells between have let through.
    pub total: U,
}

/// Reads on down a column, from the cells `above` to the one at `height`.
#[inline(always)]
pub(crate) fn read_cell<O: Operations>(
    operations: &mut O,
    grid: &Grid,
    (column, height): (usize, usize),
    above: Reading<O::Units>,
) -> Reading<O::Units> {
    let [signals, near_gates, far_gates] =
        operations.cell(grid.owner_of_row(height), grid.classes(column, height));
    // With this a unit can stand for two cells together, such as one threat right over another.
    let from_next_cell = operations.gated(near_gates, above.cell);
    let signals = operations.add(signals, from_next_cell);
    let cell = operations.clip(signals);
    let from_above = operations.gated(far_gates, above.total);
    Reading { cell, total: operations.add(cell, from_above) }
}

/// Describes a column, from the `total` of all its empty cells.
#[inline(always)]
pub(crate) fn describe_column<O: Operations>(
    operations: &mut O,
    grid: &Grid,
    column: usize,
    total: O::Units,
) -> O::Units {
    operations.layer(COLUMNS + grid.column_input(column), total, COLUMN_LAYER)
}

/// Describes the whole board for the player to move, from the descriptions of its columns.
#[inline(always)]
pub(crate) fn describe_board<O: Operations>(
    operations: &mut O,
    grid: &Grid,
    columns: impl Iterator<Item = O::Units>,
) -> O::Units {
    let head = HEADS + grid.mover * HEAD_ROWS;
    let share = operations.row(COLUMN_SHARE);
    let mut sum = operations.row(head + SUM);
    for column in columns {
        let part = operations.gated(column, share);
        sum = operations.add(sum, part);
    }
    let odd_columns = grid.odd_columns().min(MOST_ODD_COLUMNS);
    operations.layer(head + ODD_COLUMNS + odd_columns, sum, head + FIRST_LAYER)
}

/// The logarithm of the odds on the player to move.
#[inline(always)]
pub(crate) fn value<O: Operations>(operations: &mut O, mover: usize, board: O::Units) -> O::Number {
    let head = HEADS + mover * HEAD_ROWS;
    let units = operations.layer(head + VALUE_LAYER, board, head + VALUE_LAYER + 1);
    let weights = operations.row(head + OUTPUT);
    operations.dot(units, weights)
}

/// What the player to move looks for in a column. The [dot](Operations::dot) product of a column's
/// description with this is its *promise*: the logarithm of the odds that it is the best move.
#[inline(always)]
pub(crate) fn wanted_of_move<O: Operations>(
    operations: &mut O,
    mover: usize,
    board: O::Units,
) -> O::Units {
    let head = HEADS + mover * HEAD_ROWS;
    operations.layer(head + MOVE_LAYER, board, head + MOVE_LAYER + 1)
}
