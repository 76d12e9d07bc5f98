//! The bodies of requests about a tournament, and their short answers.

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::side_number::SideNumber;
use crate::{GameId, TournamentId};

/// Makes a tournament. What is left out of the board is as on the classic one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    /// What it is called.
    pub name: String,
    /// Who plays whom.
    #[serde(default)]
    pub format: Format,
    /// How long an arena goes on making games.
    pub minutes: Option<f64>,
    /// The seconds between rounds, or in an arena between a player's games.
    pub pause: Option<f64>,
    /// The board's height.
    pub rows: Option<usize>,
    /// The board's width.
    pub columns: Option<usize>,
    /// How many discs in a line win.
    pub connect: Option<usize>,
    /// Each game's clock, if it has one.
    pub clock: Option<Clock>,
    /// The columns, from 1, that each game starts after.
    #[serde(default)]
    pub moves: Vec<usize>,
    /// Whether each game starts from a short opening that is a proven draw.
    #[serde(default)]
    pub fair_start: bool,
}

impl NewTournament {
    /// The `minutes` of an arena that names none.
    pub const USUAL_MINUTES: f64 = 20.0;
    /// The most `minutes`.
    pub const MOST_MINUTES: f64 = 1440.0;
    /// The longest `pause`.
    pub const LONGEST_PAUSE: f64 = 3600.0;
}

/// Who plays whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Everyone is paired again as soon as they are free, until the time is up.
    #[default]
    Arena,
    /// Everyone plays everyone once.
    RoundRobin,
    /// Two players play a game from each side, and the loser is out.
    Knockout,
}

/// Answers a [`NewTournament`]. It has no `Debug`, so that its token can't reach a log.
#[derive(Clone, Serialize)]
pub struct TournamentCreated {
    /// The tournament's id.
    pub id: TournamentId,
    /// The link for the players.
    pub url: String,
    /// The organiser's secret.
    pub token: String,
}

/// A place in a tournament. It has no `Debug`, so that its token can't reach a log.
#[derive(Clone, Serialize)]
pub struct Entered {
    /// The player's index.
    pub player: usize,
    /// The secret that holds the place, and the seat in each of its games.
    pub token: String,
}

/// Asks for a pass, with which another client can take a player's place over.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewPlayerPass {
    /// The player's index.
    pub player: usize,
}

/// Something that the organiser does. `Rest` and `Ready` are a player's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "action", rename_all = "lowercase")]
pub enum TournamentAction {
    /// Makes the first games.
    Start,
    /// Makes no more games for now, and stops an arena's time. Games under way go on.
    Pause,
    /// Ends a pause.
    Resume,
    /// Ends the tournament now, and calls off the games under way.
    End,
    /// Gives a player another name.
    Rename {
        /// The player's index.
        player: usize,
        /// The new name.
        name: String,
    },
    /// Takes a player out. They forfeit any game that they have, or would have had.
    Remove {
        /// The player's index.
        player: usize,
    },
    /// Lets in a latecomer, or a player who was removed.
    Admit {
        /// The player's index.
        player: usize,
    },
    /// Makes a game that is over count with another result.
    Correct {
        /// The game.
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        game: GameId,
        /// The side that has won, or null for a tie. It may not be left out.
        #[serde(deserialize_with = "Option::deserialize")]
        #[cfg_attr(feature = "typescript", ts(type = "1 | 2 | null"))]
        winner: Option<SideNumber>,
    },
    /// Takes a break.
    Rest,
    /// Ends a break.
    Ready,
}

impl TournamentAction {
    /// Whether it is for a player to do, and not for the organiser.
    pub fn is_players_own(&self) -> bool {
        matches!(self, Self::Rest | Self::Ready)
    }
}
