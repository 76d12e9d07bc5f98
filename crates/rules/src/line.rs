//! Cells, and what counts as a line. Both `Board` and `Game` find lines here.

use std::iter::successors;

/// A place on the board. Column 0 is the left, and row 0 is the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// From 0 at the left.
    pub column: usize,
    /// From 0 at the top.
    pub row: usize,
}

/// A step to a neighbouring cell, as (columns to the right, rows down).
pub(crate) type Step = (isize, isize);

/// Across, up, and the two diagonals. The other four steps are these reversed.
pub(crate) const DIRECTIONS: [Step; 4] = [(1, 0), (0, -1), (1, -1), (1, 1)];

pub(crate) fn reversed((right, down): Step) -> Step {
    (-right, -down)
}

/// The unbroken run of cells after `start`, by `step`, for which `owned` holds.
///
/// `owned` is false off the board, so a run stops at an edge and never wraps.
pub(crate) fn run_after(
    start: Cell,
    (right, down): Step,
    owned: impl Fn(Cell) -> bool,
) -> impl Iterator<Item = Cell> {
    let next = move |cell: &Cell| {
        Some(Cell {
            column: cell.column.checked_add_signed(right)?,
            row: cell.row.checked_add_signed(down)?,
        })
    };
    successors(next(&start), next).take_while(move |&cell| owned(cell))
}

/// The cells that share a line of `length` or more with `centre`, if `centre`
/// itself were owned. `centre` is not among them.
///
/// In each direction, the runs on the two sides of `centre` join through it.
pub(crate) fn lines_through(
    centre: Cell,
    length: usize,
    owned: impl Fn(Cell) -> bool + Copy,
) -> impl Iterator<Item = Cell> {
    let both_ways =
        move |step| run_after(centre, step, owned).chain(run_after(centre, reversed(step), owned));
    DIRECTIONS
        .into_iter()
        .filter(move |&step| 1 + both_ways(step).count() >= length)
        .flat_map(both_ways)
}
