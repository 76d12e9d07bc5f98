//! The three uses of the board: play, study and puzzles.
//!
//! Each has a `check` that says whether a command is possible, an `apply` for one that
//! is, and a `wanted_job`.

mod cache;
mod fallen;
mod play;
mod puzzle;
mod round;
mod rounds;
mod study;
mod variation;

pub(crate) use play::Play;
pub(crate) use puzzle::{PuzzleMode, PuzzleStage};
pub(crate) use round::Round;
pub(crate) use study::{Focus, Study};
