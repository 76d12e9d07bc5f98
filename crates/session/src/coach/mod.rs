//! What the coach knows: analysis, verdicts, reasons, hints and puzzles.
//!
//! Everything here is a function of a position. It runs at a [`Desk`](crate::Desk),
//! and holds no state of the sitting.

mod analysis;
mod hint;
mod judgement;
mod lesson;
mod plan;
mod puzzle;
mod review;

pub use analysis::{Analysis, Label};
pub use hint::Hint;
pub use judgement::{Judgement, Verdict};
pub use lesson::{Lesson, Voice};
pub use plan::{Pattern, Plan, threats};
pub use puzzle::{Attempt, Puzzle, Task};
pub use review::{Review, Standing};

use connect4_rules::Game;

/// The result of the coach's work, or why the engine could not do it.
pub type Found<T> = Result<T, connect4_engine::Error>;

/// `game` after a legal move.
pub(crate) fn after(game: &Game, column: usize) -> Game {
    let mut next = game.clone();
    next.play(column).expect("the column is legal");
    next
}

/// `game` as it stood with `discs` on the board.
pub fn rewound(game: &Game, discs: usize) -> Game {
    let mut earlier = game.clone();
    while earlier.moves().len() > discs {
        earlier.undo();
    }
    earlier
}
