//! The four uses of the board: play, study, puzzles and setting up a position.
//!
//! Each has a `check` that says whether a command is possible, an `apply` for one that
//! is and, if it needs the engine, a `wanted_job`.

mod cache;
mod draft;
mod editor;
mod fallen;
mod play;
mod puzzle;
mod round;
mod rounds;
mod study;
mod variation;

pub(crate) use editor::Editor;
pub(crate) use play::Play;
pub(crate) use puzzle::{PuzzleMode, PuzzleStage};
pub(crate) use round::Round;
pub(crate) use study::{Focus, Study};
