//! What a session starts from.

use std::path::PathBuf;
use std::time::Duration;

use connect4_engine::Options;
use connect4_rules::{Game, Notation, Rules};

use crate::{Folders, Seat, Settings, Sitter};

/// What a session starts from: what is remembered, with any flags laid over it.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The settings. The players and the board come from `sitters` and `game`.
    pub settings: Settings,
    /// Who plays, by seat.
    pub sitters: [Sitter; 2],
    /// The seats that go by their own name even when the computer plays them.
    pub keep_names: [bool; 2],
    /// The seat that plays the first side.
    pub starter: Seat,
    /// The first game, which may be under way.
    pub game: Game,
    /// The file that it came from, which saving may replace.
    pub loaded_from: Option<PathBuf>,
    /// The board for puzzles.
    pub puzzle_rules: Rules,
    /// How columns are numbered.
    pub notation: Notation,
    /// Where to remember things. Without it, nothing is stored.
    pub folders: Option<Folders>,
    /// Something that went wrong on the way here, to tell the players.
    pub warning: Option<String>,
    /// What the engine may use, once it is needed.
    pub engine: Options,
    /// The most time for each of the engine's positions or moves.
    pub time: Option<Duration>,
    /// The least time for each of the computer's moves, so that the eye can follow.
    pub pace: Duration,
    /// Repeats the computer's games.
    pub seed: Option<u64>,
}

impl Setup {
    /// The pace for someone who is watching.
    pub const WATCHABLE: Duration = Duration::from_millis(650);
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            sitters: Seat::BOTH.map(Sitter::usual),
            keep_names: [false; 2],
            starter: Seat::One,
            game: Game::default(),
            loaded_from: None,
            puzzle_rules: Rules::default(),
            notation: Notation::ONE_BASED,
            folders: None,
            warning: None,
            engine: Options::default(),
            time: None,
            pace: Duration::ZERO,
            seed: None,
        }
    }
}
