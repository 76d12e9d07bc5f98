//! A tournament as everyone sees it.

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::side_number::SideNumber;
use super::state::Status;
use super::tournament_requests::Format;
use crate::GameId;

/// A tournament as everyone sees it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TournamentState {
    /// What it is called.
    pub name: String,
    /// Who plays whom.
    pub format: Format,
    /// How it stands.
    pub status: TournamentStatus,
    /// Whether no games are being made for now.
    pub paused: bool,
    /// How long an arena goes on making games.
    pub time_left_ms: Option<u64>,
    /// The board's height.
    pub rows: usize,
    /// The board's width.
    pub columns: usize,
    /// How many discs in a line win.
    pub connect: usize,
    /// Each game's clock.
    pub clock: Option<Clock>,
    /// The players, in the order of joining.
    pub players: Vec<PlayerSummary>,
    /// Every game so far.
    pub games: Vec<GameSummary>,
}

/// How a tournament stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TournamentStatus {
    /// Players are joining.
    Waiting,
    /// It is under way.
    Playing,
    /// It is over.
    Finished,
}

/// A player in a [`TournamentState`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlayerSummary {
    /// No other player has the same.
    pub name: String,
    /// One for a win, and half for a tie.
    pub points: f64,
    /// From 1. Players whom no rule parts share one.
    pub rank: usize,
    /// Whether they take part.
    pub entry: Entry,
}

/// Whether a player takes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    /// They do.
    Ready,
    /// They asked for a break, or forfeited a game. An arena passes them over, and the other formats
    /// wait only briefly for their first move.
    Resting,
    /// They came after the start, and wait for the organiser to let them in.
    Late,
    /// The organiser has taken them out.
    Removed,
}

impl Entry {
    /// Whether the player is in the table.
    pub fn is_admitted(self) -> bool {
        matches!(self, Self::Ready | Self::Resting)
    }
}

/// A game in a [`TournamentState`]. Each pair is by side.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GameSummary {
    /// Where it is played.
    pub id: GameId,
    /// From 1. In an arena it is one more than the games that the busier player has had.
    pub round: u32,
    /// The players' indexes.
    pub players: [usize; 2],
    /// How the game itself stands.
    pub status: Status,
    /// Who won the game itself.
    pub winner: Option<SideNumber>,
    /// What it counts for in the table.
    pub points: [f64; 2],
    /// Whether the organiser has made it count otherwise than it ended.
    pub corrected: bool,
}

/// All that one player needs to know. Its size does not grow with the tournament.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Place {
    /// How the tournament stands.
    pub status: TournamentStatus,
    /// The player's index.
    pub player: usize,
    /// Their name, points, rank and entry.
    #[serde(flatten)]
    pub summary: PlayerSummary,
    /// Their game that is under way.
    pub game: Option<GameId>,
}
