//! What a session starts from.

use connect4_formats::{Assumption, Progress, Record, Settings};
use connect4_online::ServerUrl;
use connect4_rules::{Notation, Rules};

use crate::{Problem, Servers, StoredGame};

/// What a session starts from: what is remembered, with any flags laid over it.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The first game, which may be under way. Its players and its board start the sitting.
    pub first_game: Record,
    /// Whether that game opens for study if the computer is to move in it.
    pub studies_first_game: bool,
    /// What had to be assumed when it was read, to tell the players.
    pub assumptions: Vec<Assumption>,
    /// The remembered settings.
    pub settings: Settings,
    /// The board for puzzles.
    pub puzzle_rules: Rules,
    /// Whether the puzzles follow from the seed alone, with none from anyone's own games.
    pub repeats_puzzles: bool,
    /// The results, lessons and mistakes so far.
    pub progress: Progress,
    /// How columns are numbered.
    pub notation: Notation,
    /// Decides the computer's games and the puzzles.
    pub seed: u64,
    /// Whether the board changes only for a command, as it must where it is printed and not redrawn.
    pub waits_for_commands: bool,
    /// Whether the host autosaves games and has a history.
    pub stores_games: bool,
    /// The servers that the host can reach, for games by link.
    pub servers: Servers,
    /// The addresses at which the host's own server has listened in earlier runs.
    pub hosted_at: Vec<ServerUrl>,
    /// Whether the host has a web address, so that a friend can be played by sending links to
    /// positions back and forth.
    pub plays_by_message: bool,
    /// A game that was left unfinished the last time.
    pub offer: Option<StoredGame>,
    /// What went wrong on the way here, to tell the players.
    pub problems: Vec<Problem>,
}
