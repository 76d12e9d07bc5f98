//! A tournament at one moment, for everyone who is told of it.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use axum::extract::ws::Utf8Bytes;
use connect4_online::tournament::{Attendance, Overview};
use connect4_online::{SeatPass, Tournament, Uptime};

use super::database::StoredTournament;
use super::secrets::{Token, hash_of_pass};

/// What follows from the games is worked out by the first reader who needs it, and so never holds
/// up the thread of games.
pub(crate) struct TournamentSnapshot {
    stored: Arc<StoredTournament>,
    /// By player.
    pub attendance: Vec<Attendance>,
    uptime: Uptime,
    pub(super) taken: Instant,
    overview: Arc<OnceLock<Overview>>,
    json: OnceLock<Utf8Bytes>,
}

/// What a token holds in a tournament. An organiser may play too.
#[derive(Clone, Copy, Default)]
pub(crate) struct Viewer {
    pub is_organiser: bool,
    pub player: Option<usize>,
}

impl TournamentSnapshot {
    pub(super) fn of(
        stored: Arc<StoredTournament>,
        overview: Arc<OnceLock<Overview>>,
        attendance: Vec<Attendance>,
        now: Uptime,
    ) -> Self {
        Self {
            stored,
            attendance,
            uptime: now,
            taken: Instant::now(),
            overview,
            json: OnceLock::new(),
        }
    }

    pub fn tournament(&self) -> &Tournament {
        &self.stored.tournament
    }

    pub fn overview(&self) -> &Overview {
        self.overview.get_or_init(|| self.tournament().overview())
    }

    /// The uptime by now, unless the server's clock has stood still since.
    pub fn now(&self) -> Uptime {
        self.uptime + self.taken.elapsed().as_millis() as u64
    }

    /// Whether nothing but the time and the attendance differs between the two.
    pub fn has_same_state(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.stored, &other.stored)
    }

    pub fn viewer(&self, token: Option<&Token>) -> Viewer {
        let Some(token) = token else { return Viewer::default() };
        let hash = token.hash_in_tournament(self.tournament().id());
        Viewer { is_organiser: self.stored.organiser == hash, player: self.stored.player_of(hash) }
    }

    pub fn player_of_pass(&self, pass: &SeatPass) -> Option<usize> {
        self.tournament().player_of_pass(hash_of_pass(pass), self.now())
    }

    pub fn has_json(&self) -> bool {
        self.json.get().is_some()
    }

    /// The API's state. With many games it is large, and takes a while to write.
    pub fn json(&self) -> Utf8Bytes {
        let write = || {
            let state = self.tournament().state(self.overview(), self.uptime);
            serde_json::to_string(&state).expect("a state is plain data").into()
        };
        self.json.get_or_init(write).clone()
    }
}
