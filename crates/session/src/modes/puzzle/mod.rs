//! Solving a position: a puzzle, a task of a lesson, an opening, or a win from a review.

mod origin;
mod solving;
mod source;

pub use origin::Origin;
pub use solving::{PuzzleMode, PuzzleStage, SavedPuzzle};
pub(crate) use source::PuzzleSource;
