//! A position without the order of its moves.

use crate::{Game, Rules, Side};

const BITS_PER_CELL: usize = 2;
const CELLS_PER_WORD: usize = 64 / BITS_PER_CELL;

/// Identifies a position, for use in a map or a set. Two games have equal keys
/// exactly when they have the same rules and the same discs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PositionKey {
    rules: Rules,
    words: Box<[u64]>,
}

impl Game {
    /// The key of this position. Unlike `==` on games, it ignores the order of the moves.
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// let game: Game = "123".parse()?;
    /// let transposed: Game = "321".parse()?;
    /// assert_ne!(game, transposed);
    /// assert_eq!(game.key(), transposed.key());
    /// # Ok::<(), connect4_rules::ParseError>(())
    /// ```
    pub fn key(&self) -> PositionKey {
        let rules = self.rules();
        let mut words = vec![0; rules.area().div_ceil(CELLS_PER_WORD)];
        for (index, cell) in rules.cells().enumerate() {
            let code: u64 = match self.get(cell) {
                None => 0,
                Some(Side::First) => 1,
                Some(Side::Second) => 2,
            };
            words[index / CELLS_PER_WORD] += code << (index % CELLS_PER_WORD * BITS_PER_CELL);
        }
        PositionKey { rules, words: words.into() }
    }
}
