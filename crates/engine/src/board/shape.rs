//! A board's size, and its fixed sets of cells.

use connect4_rules::{Cell, Rules};

use super::word::Word;

/// The most bits that a board can take.
pub(crate) const MAX_BOARD_BITS: usize = 128;
/// The most columns that those bits can hold.
pub(super) const MAX_COLUMNS: usize = 64;

/// How many bits a board takes: its cells, and a spare one for each column.
pub(crate) fn board_bits(rules: Rules) -> usize {
    rules.columns() * (rules.rows() + 1)
}

/// The set that holds only `cell`.
pub(crate) fn cell_bit(rules: Rules, cell: Cell) -> u128 {
    1 << (cell.column * (rules.rows() + 1) + rules.row_number(cell) - 1)
}

/// A board's size, and its fixed sets of cells.
#[derive(Clone, Debug)]
pub(crate) struct Shape<W> {
    pub rows: u32,
    pub columns: u32,
    pub connect: u32,
    pub cells: W,
    pub bottom: W,
    /// The top row, and every second row below it. They fall to a player who answers every move
    /// on top of it, as the search's follow-up proof explains.
    pub follower_rows: W,
    /// Each column's cells. Past the last column there are none.
    pub column: [W; MAX_COLUMNS],
    /// The column of each bit.
    pub column_of: [u8; MAX_BOARD_BITS],
}

/// The 7×6 board, worked out while compiling.
pub(super) const CLASSIC_SHAPE: Shape<u64> = {
    let wide = Shape::of_size(6, 7, 4);
    let mut column = [0; MAX_COLUMNS];
    let mut index = 0;
    while index < MAX_COLUMNS {
        column[index] = wide.column[index] as u64;
        index += 1;
    }
    Shape {
        rows: wide.rows,
        columns: wide.columns,
        connect: wide.connect,
        cells: wide.cells as u64,
        bottom: wide.bottom as u64,
        follower_rows: wide.follower_rows as u64,
        column,
        column_of: wide.column_of,
    }
};

impl Shape<u128> {
    /// The board must fit in 128 bits.
    const fn of_size(rows: u32, columns: u32, connect: u32) -> Self {
        let first_column = (1 << rows) - 1;
        let mut column = [0; MAX_COLUMNS];
        let mut bottom = 0;
        let mut index = 0;
        while index < columns {
            bottom |= 1 << (index * (rows + 1));
            column[index as usize] = first_column << (index * (rows + 1));
            index += 1;
        }
        let mut column_of = [0; MAX_BOARD_BITS];
        let mut bit = 0;
        while bit < columns * (rows + 1) {
            column_of[bit as usize] = (bit / (rows + 1)) as u8;
            bit += 1;
        }
        // Multiplying by the bottom row copies a pattern into every column.
        let every_second_bit = u128::MAX / 3;
        let follower_rows = bottom * (first_column & every_second_bit << ((rows + 1) % 2));
        Self {
            rows,
            columns,
            connect,
            cells: bottom * first_column,
            bottom,
            follower_rows,
            column,
            column_of,
        }
    }
}

impl<W: Word> Shape<W> {
    /// The board must fit in `W`.
    pub fn new(rules: Rules) -> Self {
        let wide =
            Shape::of_size(rules.rows() as u32, rules.columns() as u32, rules.connect() as u32);
        Self {
            rows: wide.rows,
            columns: wide.columns,
            connect: wide.connect,
            cells: W::from_bits(wide.cells),
            bottom: W::from_bits(wide.bottom),
            follower_rows: W::from_bits(wide.follower_rows),
            column: wide.column.map(W::from_bits),
            column_of: wide.column_of,
        }
    }
}
