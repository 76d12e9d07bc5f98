//! A position given as a picture of the board, and a game that reaches it.

mod fen;
mod order;

use connect4_rules::{Game, Rules, Side};

pub use fen::read_fen;

/// Discs as someone wrote them down, which may be no position at all.
pub(crate) struct Picture {
    /// From the top, each from the left.
    pub rows: Vec<Vec<Option<Side>>>,
    /// The two sides' symbols, for messages.
    pub symbols: [char; 2],
}

impl Picture {
    /// A legal game that ends in this picture, or why there is none.
    pub fn into_game(self, connect: usize) -> Result<Game, String> {
        let width = self.rows.first().map_or(0, Vec::len);
        if let Some(index) = self.rows.iter().position(|row| row.len() != width) {
            let cells = self.rows[index].len();
            return Err(format!(
                "row {} from the top has {cells} cells, and the first has {width}",
                index + 1
            ));
        }
        let rules =
            Rules::new(self.rows.len(), width, connect).map_err(|error| error.to_string())?;
        let stacks = (0..width).map(|column| self.stack(column)).collect::<Result<Vec<_>, _>>()?;
        let [first, second] =
            Side::BOTH.map(|side| stacks.iter().flatten().filter(|&&disc| disc == side).count());
        if first != second && first != second + 1 {
            let [starter, other] = self.symbols;
            return Err(format!(
                "the counts are wrong: {first} of {starter} and {second} of {other}, where {starter} starts \
                 and so has as many discs as {other}, or one more"
            ));
        }
        order::find(rules, &stacks)
    }

    /// A column's discs, from the bottom.
    fn stack(&self, column: usize) -> Result<Vec<Side>, String> {
        let upward = || self.rows.iter().rev().map(|row| row[column]);
        let stack: Vec<Side> = upward().map_while(|cell| cell).collect();
        match upward().skip(stack.len()).position(|cell| cell.is_some()) {
            None => Ok(stack),
            Some(gap) => Err(format!(
                "the disc in column {}, row {} is floating: the cell under it is empty",
                column + 1,
                stack.len() + gap + 1
            )),
        }
    }
}
