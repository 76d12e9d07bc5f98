//! Discs as someone set them out, checked and turned into a game.

use super::impossible::Impossible;
use super::move_order;
use crate::{Cell, Game, Rules, Side};

impl Game {
    /// The position in which each cell holds what `disc_at` says. All of its discs are
    /// [given](Self::given_discs), so none can be undone.
    ///
    /// ```
    /// use connect4_rules::{Cell, Game, Rules, Side};
    ///
    /// let corner = Cell { column: 0, row: 5 };
    /// let disc_at = |cell| (cell == corner).then_some(Side::First);
    /// let mut game = Game::from_discs(Rules::CLASSIC, disc_at)?;
    /// assert_eq!(game.to_move(), Some(Side::Second));
    /// assert_eq!(game.undo(), None);
    /// # Ok::<(), connect4_rules::Impossible>(())
    /// ```
    pub fn from_discs(
        rules: Rules,
        disc_at: impl Fn(Cell) -> Option<Side>,
    ) -> Result<Self, Impossible> {
        let mut stacks = Vec::new();
        for column in 0..rules.columns() {
            let mut stack = Vec::new();
            for (height, row) in (0..rules.rows()).rev().enumerate() {
                let cell = Cell { column, row };
                let Some(disc) = disc_at(cell) else { continue };
                if height > stack.len() {
                    return Err(Impossible::Floating(cell));
                }
                stack.push(disc);
            }
            stacks.push(stack);
        }

        let count = |side: Side| stacks.iter().flatten().filter(|&&disc| disc == side).count();
        let [first, second] = Side::BOTH.map(count);
        if first != second && first != second + 1 {
            return Err(Impossible::Counts([first, second]));
        }
        Ok(move_order::find(rules, &stacks)?.without_history())
    }
}
