//! The uses of the board: playing at this desk or by link, study, openings, puzzles, and
//! setting up.
//!
//! Each mode owns its state, and says for itself which commands it allows. [`Modes`] holds the
//! ones that are open, as a stack with the [`Desk`] at the bottom.

mod board_use;
mod desk;
mod editor;
mod explorer;
mod online;
mod puzzle;
mod results;
mod stack;
mod study;
mod variation;

pub(crate) use board_use::{BoardUse, Next};
pub use desk::{Desk, KeptGame, Round, SavedRound, Sitting};
pub use editor::{Draft, Editor, LegalDraft};
pub use explorer::Explorer;
pub use online::{Connection, LinkGame, Online};
pub(crate) use puzzle::PuzzleSource;
pub use puzzle::{Origin, PuzzleMode, PuzzleStage, SavedPuzzle};
pub(crate) use results::result_for;
pub use stack::{Mode, Modes};
pub(crate) use study::Subject;
pub use study::{Focus, Study};
pub use variation::Variation;
