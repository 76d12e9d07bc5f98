//! What counts as a line. Both `Board` and `Game` find lines here.

use std::iter::successors;

use crate::{Cell, Rules};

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

impl Rules {
    /// Every line that would win and that holds `cell`, each from one end to the other.
    ///
    /// ```
    /// use connect4_rules::{Cell, Rules};
    ///
    /// let count = |column, row| Rules::CLASSIC.lines_through(Cell { column, row }).len();
    /// assert_eq!([count(0, 5), count(3, 5), count(3, 3), count(7, 3)], [3, 7, 13, 0]);
    /// ```
    pub fn lines_through(self, cell: Cell) -> Vec<Vec<Cell>> {
        let is_on_board = |cell: Cell| cell.column < self.columns() && cell.row < self.rows();
        if !is_on_board(cell) {
            return Vec::new();
        }
        let reach = self.connect() - 1;
        let mut lines = Vec::new();
        for step in DIRECTIONS {
            let mut run: Vec<Cell> =
                run_after(cell, reversed(step), is_on_board).take(reach).collect();
            run.reverse();
            run.push(cell);
            run.extend(run_after(cell, step, is_on_board).take(reach));
            lines.extend(run.windows(self.connect()).map(<[Cell]>::to_vec));
        }
        lines
    }
}
