//! What the session's module and the importer's say to each other, as JSON.

use connect4_formats::{Assumption, BoardSize};
use connect4_words::Phrase;
use serde::{Deserialize, Serialize};

/// The hints that a session gives the importer.
#[derive(Serialize, Deserialize)]
pub struct Hints {
    pub size: BoardSize,
    pub pads: bool,
    /// Each seat's name and symbol.
    pub players: [(String, char); 2],
}

/// What a session uses of a position that was read.
#[derive(Serialize, Deserialize)]
pub struct Position {
    /// The game, as the text of a saved one.
    pub record: String,
    pub is_saved: bool,
    pub names_colours: bool,
    pub message_id: Option<u32>,
    pub assumptions: Vec<Assumption>,
}

/// A position, or why the text is none.
pub type Reading = Result<Position, Phrase>;
