//! The uses of the board: play, a game by link, study, puzzles and setting up a position.
//!
//! Each has a `check` that says whether a command is possible, an `apply` for one that
//! is and, if it needs the engine, a `wanted_job`.

mod cache;
mod draft;
mod editor;
mod fallen;
mod online;
mod play;
mod puzzle;
mod round;
mod rounds;
mod sighting;
mod study;
mod variation;

pub(crate) use editor::Editor;
pub(crate) use online::{Connection, Online};
pub(crate) use play::Play;
pub(crate) use puzzle::{Origin, PuzzleMode, PuzzleStage};
pub(crate) use round::Round;
pub(crate) use sighting::Sighting;
pub(crate) use study::{Focus, Study};
