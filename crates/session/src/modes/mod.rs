//! The three uses of the board: play, study and puzzles.
//!
//! Each has a `check` that says whether a command is possible, an `apply` for one that
//! is, and a `wanted_job`. An `apply` returns how many discs fell, for the animation.

mod line;
mod notebook;
mod play;
mod puzzle;
mod round;
mod rounds;
mod study;

pub(crate) use play::Play;
pub(crate) use puzzle::{PuzzleMode, PuzzleStage};
pub(crate) use round::Round;
pub(crate) use study::{Focus, Study};
