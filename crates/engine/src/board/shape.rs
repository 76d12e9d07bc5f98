//! A board's size, and its fixed sets of cells.

use connect4_rules::{Cell, Rules};

use super::word::Word;

/// The most bits that a board of the solver's can take.
pub(crate) const MAX_BOARD_BITS: usize = 128;
/// No board of the solver's has a higher score, and its table has room for none.
pub(crate) const MOST_SCORE: i32 = 63;
/// The most bits that a word has. Boards beyond the solver's are only estimated.
pub(crate) const MAX_WORD_BITS: usize = 256;
/// The most columns that a board can have.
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
#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub column_of: [u8; MAX_WORD_BITS],
}

impl Shape<u64> {
    /// The shape for connect four on this board, worked out while compiling.
    pub(super) const fn constant(columns: u32, rows: u32) -> Self {
        let mut column = [0; MAX_COLUMNS];
        let mut column_of = [0; MAX_WORD_BITS];
        let mut bottom = 0;
        let first_column = (1 << rows) - 1;
        let mut bit = 0;
        while bit < columns * (rows + 1) {
            let index = bit / (rows + 1);
            bottom |= 1 << (index * (rows + 1));
            column[index as usize] = first_column << (index * (rows + 1));
            column_of[bit as usize] = index as u8;
            bit += 1;
        }
        // Multiplying by the bottom row copies a pattern into every column.
        let cells = bottom * first_column;
        let follower_rows = bottom * (0xaaaa_aaaa_aaaa_aaaa >> (64 - rows));
        Self { rows, columns, connect: 4, cells, bottom, follower_rows, column, column_of }
    }
}

impl<W: Word> Shape<W> {
    /// The board must fit in `W`.
    pub fn new(rules: Rules) -> Self {
        let (rows, columns) = (rules.rows(), rules.columns());
        let mut shape = Self {
            rows: rows as u32,
            columns: columns as u32,
            connect: rules.connect() as u32,
            cells: W::NONE,
            bottom: W::NONE,
            follower_rows: W::NONE,
            column: [W::NONE; MAX_COLUMNS],
            column_of: [0; MAX_WORD_BITS],
        };
        let mut cell = W::ONE;
        for bit in 0..board_bits(rules) {
            let (index, height) = (bit / (rows + 1), bit % (rows + 1));
            shape.column_of[bit] = index as u8;
            shape.column[index] = shape.column[index] | cell.only_if(height < rows);
            shape.cells = shape.cells | shape.column[index];
            shape.bottom = shape.bottom | cell.only_if(height == 0);
            shape.follower_rows = shape.follower_rows | cell.only_if((rows - height) % 2 == 1);
            cell = cell << 1;
        }
        shape
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_constant_shape_is_the_one_that_its_rules_give() {
        assert_eq!(Shape::constant(7, 6), Shape::new(Rules::CLASSIC));
        assert_eq!(Shape::constant(13, 4), Shape::new("13x4".parse().unwrap()));
    }
}
