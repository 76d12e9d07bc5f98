//! A hint, and how much of it has been given away.

use connect4_coach::Hint;
use connect4_rules::Game;

/// How much of a hint is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    /// Only the cells to look at.
    WhereToLook,
    /// The best column.
    Move,
    /// The best column, and why it is best.
    Why,
}

impl HintStep {
    /// The step after this one. The last step is followed by itself.
    pub(crate) fn next(self) -> Self {
        if self == Self::WhereToLook { Self::Move } else { Self::Why }
    }
}

/// A hint that was asked for. It lasts as long as its position is on the board.
#[derive(Debug)]
pub struct HintRequest {
    pub(crate) game: Game,
    /// The hint, once the engine has found it.
    pub found: Option<Hint>,
    /// How much of it to show.
    pub step: HintStep,
}
