//! What a form may know of the session around it.

use connect4_formats::Settings;
use connect4_rules::{Game, Rules};

use crate::Servers;

/// What a form may know of the session around it.
pub struct Surroundings<'a> {
    /// The remembered settings, with the people and the board of the sitting.
    pub settings: Settings,
    /// The board of the game that is being played, here or by link.
    pub rules: Rules,
    /// The position on the board, if a game with a friend could start from it.
    pub position: Option<&'a Game>,
    /// Whether that position has just been pasted or opened by link.
    pub is_position_new: bool,
    /// Decides the fair start of the next game with a friend.
    pub fair_start_seed: u64,
    /// The name that the player goes by in games by link, which may be empty.
    pub own_name: &'a str,
    /// The servers that the host can reach.
    pub servers: &'a Servers,
    /// Which seats began with a bot, and so can be given it again.
    pub bots: [bool; 2],
}
