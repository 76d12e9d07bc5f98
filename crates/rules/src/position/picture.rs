//! Discs as someone wrote them down, checked and turned into a game.

use super::error::Fault;
use super::move_order;
use crate::{Game, Rules, Side};

/// The symbols of the first and the second side, unless others are chosen.
pub(super) const USUAL_SYMBOLS: [char; 2] = ['x', 'o'];

/// Rows of discs, which may be no position at all.
pub(super) struct Picture {
    /// From the top, each from the left.
    pub rows: Vec<Vec<Option<Side>>>,
    /// The two sides' symbols, for messages.
    pub symbols: [char; 2],
}

impl Picture {
    /// A legal game that ends in this picture, or why there is none.
    pub fn into_game(self, connect: usize) -> Result<Game, Fault> {
        let width = self.rows.first().map_or(0, Vec::len);
        for (row, row_from_top) in self.rows.iter().zip(1..) {
            if row.len() != width {
                return Err(Fault::UnevenRow { row_from_top, cells: row.len(), expected: width });
            }
        }
        let rules = Rules::new(self.rows.len(), width, connect).map_err(Fault::Size)?;

        let mut stacks = Vec::new();
        for column in 0..width {
            stacks.push(self.stack(column)?);
        }
        let count = |side: Side| stacks.iter().flatten().filter(|&&disc| disc == side).count();
        let first = count(Side::First);
        let second = count(Side::Second);
        if first != second && first != second + 1 {
            return Err(Fault::Counts { discs: [first, second], symbols: self.symbols });
        }
        move_order::find(rules, &stacks)
    }

    /// A column's discs, from the bottom.
    fn stack(&self, column: usize) -> Result<Vec<Side>, Fault> {
        let mut stack = Vec::new();
        for (height, row) in self.rows.iter().rev().enumerate() {
            let Some(disc) = row[column] else { continue };
            if height > stack.len() {
                return Err(Fault::Floating { column: column + 1, row: height + 1 });
            }
            stack.push(disc);
        }
        Ok(stack)
    }
}
