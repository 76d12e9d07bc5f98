//! What a tournament holds.

use serde::{Deserialize, Serialize};

use super::pairing::Pairing;
use super::terms::Terms;
use crate::api::{Entry, Format, TournamentStatus};
use crate::open_pass::OpenPass;
use crate::{TournamentId, Uptime};

/// A tournament. The server stores this as JSON, so renaming a field needs a migration. The JSON
/// lacks the pairings, which are many, and are stored one by one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub(super) id: TournamentId,
    pub(super) terms: Terms,
    pub(super) stage: Stage,
    /// In the order of joining. None is ever taken out, so an index always means the same player.
    pub(super) players: Vec<Player>,
    /// The players who were there at the start, and then those who were let in since. The first is
    /// number 1 in Berger's tables, and the top seed of a knockout.
    pub(super) seeds: Vec<usize>,
    /// Whether anyone has been added to the seeds since the start.
    pub(super) has_latecomers: bool,
    #[serde(skip)]
    pub(super) pairings: Vec<Pairing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Stage {
    Waiting,
    Playing {
        /// When it started, moved on by the length of each pause.
        since: Uptime,
        paused_at: Option<Uptime>,
    },
    Finished,
}

/// Someone who has joined.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// No other player has the same.
    pub name: String,
    /// Whether they take part.
    pub entry: Entry,
    /// Whether they play in a browser, and so are there only while their page is open.
    #[serde(default)]
    pub uses_page: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) pass: Option<OpenPass>,
}

/// Whether a player is following the tournament. It is not stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Attendance {
    /// They have shown neither, as with a program that only makes requests. They count as there.
    #[default]
    Unknown,
    /// They are following it now.
    Here,
    /// They were, and have stopped. An arena passes them over.
    Away,
}

impl Tournament {
    /// The most players that take part, or wait to.
    pub const MOST_PLAYERS: usize = 256;
    /// A tournament ends when it has no room for more games. A round robin of 256 has 32,640.
    pub const MOST_GAMES: usize = 40_000;

    /// Creates one that waits for players.
    pub fn new(id: TournamentId, terms: Terms) -> Self {
        let (players, seeds, pairings) = Default::default();
        Self { id, terms, stage: Stage::Waiting, players, seeds, has_latecomers: false, pairings }
    }

    /// A tournament that was read from its JSON, with the `pairings` that were stored beside it.
    /// `None` if they do not fit it.
    pub fn with_pairings(self, pairings: Vec<Pairing>) -> Option<Self> {
        let named = pairings.iter().flat_map(|pairing| &pairing.players).chain(&self.seeds);
        let is_whole = named.into_iter().all(|&player| player < self.players.len());
        is_whole.then_some(Self { pairings, ..self })
    }

    /// What the server knows it by.
    pub fn id(&self) -> &TournamentId {
        &self.id
    }

    /// What the organiser chose.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Everyone who has joined, in that order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Every game so far. A pairing's index is in its game's id.
    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// How it stands.
    pub fn status(&self) -> TournamentStatus {
        match self.stage {
            Stage::Waiting => TournamentStatus::Waiting,
            Stage::Playing { .. } => TournamentStatus::Playing,
            Stage::Finished => TournamentStatus::Finished,
        }
    }

    /// Whether no games are being made for now.
    pub fn is_paused(&self) -> bool {
        matches!(self.stage, Stage::Playing { paused_at: Some(_), .. })
    }

    /// How long an arena goes on making games.
    pub fn time_left_ms(&self, now: Uptime) -> Option<u64> {
        let length = self.terms.length_ms;
        (self.terms.format == Format::Arena).then(|| match self.stage {
            Stage::Waiting => length,
            Stage::Playing { since, paused_at } => {
                length.saturating_sub(paused_at.unwrap_or(now).saturating_sub(since))
            }
            Stage::Finished => 0,
        })
    }

    /// The indexes of the games that are under way.
    pub fn running_games(&self) -> impl Iterator<Item = usize> {
        (0..self.pairings.len()).filter(|&index| self.pairings[index].is_running())
    }

    /// The indexes of the players who are in the table.
    pub fn admitted_players(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&player| self.players[player].entry.is_admitted())
    }

    /// By player, how many more of their games they have started than not.
    pub(super) fn start_surpluses(&self) -> Vec<i32> {
        let mut surpluses = vec![0; self.players.len()];
        for &Pairing { players: [first, second], .. } in &self.pairings {
            surpluses[first] += 1;
            surpluses[second] -= 1;
        }
        surpluses
    }
}
