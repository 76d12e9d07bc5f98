//! A tournament that is in memory, and those who follow it. It is to a tournament what a room is to
//! a game.

use std::collections::HashSet;
use std::sync::Arc;

use connect4_online::Uptime;
use connect4_online::api::ErrorCode;
use connect4_online::tournament::Attendance;
use tokio::sync::watch;

use super::database::StoredTournament;
use super::order::{Listener, TournamentFeed};
use super::secrets::TokenHash;
use super::tournament_snapshot::TournamentSnapshot;
use crate::error::ApiError;

const IDLE_MS: u64 = 300_000;

pub(super) struct Hall {
    /// Snapshots share it, so a change makes a copy.
    pub stored: Arc<StoredTournament>,
    pub last_used: Uptime,
    listeners: Vec<Listener>,
    /// The players' tokens that have followed the tournament, and then stopped.
    gone: HashSet<TokenHash>,
    changes: watch::Sender<Arc<TournamentSnapshot>>,
}

impl Hall {
    pub fn new(stored: StoredTournament, now: Uptime) -> Self {
        let stored = Arc::new(stored);
        let attendance = vec![Attendance::Unknown; stored.tokens.len()];
        let changes =
            watch::Sender::new(TournamentSnapshot::of(stored.clone(), attendance, now).into());
        Self { stored, last_used: now, listeners: Vec::new(), gone: HashSet::new(), changes }
    }

    pub fn snapshot(&self, now: Uptime) -> Arc<TournamentSnapshot> {
        Arc::new(TournamentSnapshot::of(self.stored.clone(), self.attendance_in(&self.stored), now))
    }

    pub fn publish(&self, now: Uptime) {
        self.changes.send_replace(self.snapshot(now));
    }

    /// By player of `stored`, which is this tournament before or after a change.
    pub fn attendance_in(&self, stored: &StoredTournament) -> Vec<Attendance> {
        let here: HashSet<_> = self.listeners.iter().filter_map(|it| it.token).collect();
        let attendance = |token| match (here.contains(token), self.gone.contains(token)) {
            (true, _) => Attendance::Here,
            (false, true) => Attendance::Away,
            (false, false) => Attendance::Unknown,
        };
        stored.tokens.iter().map(attendance).collect()
    }

    /// Notes that `token` has made a request, so that its player counts as there. Says whether they
    /// had counted as gone.
    pub fn note_request(&mut self, token: TokenHash) -> bool {
        self.gone.remove(&token)
    }

    /// Watchers are counted apart from each player and the organiser, so that no crowd can keep
    /// those out.
    pub fn subscribe(
        &mut self,
        listener: Listener,
        most: usize,
        now: Uptime,
    ) -> Result<TournamentFeed, ApiError> {
        let stored = &self.stored;
        let known: HashSet<_> = stored.tokens.iter().chain([&stored.organiser]).collect();
        let kind = |listener: &Listener| listener.token.filter(|token| known.contains(token));
        if self.listeners.iter().filter(|other| kind(other) == kind(&listener)).count() >= most {
            let things = "people watching this tournament";
            return Err(ApiError::TooMany(ErrorCode::TooManyWatchers, things));
        }
        self.listeners.push(listener);
        if self.is_players(listener) {
            self.publish(now);
        }
        Ok(TournamentFeed { first: self.snapshot(now), changes: self.changes.subscribe() })
    }

    pub fn unsubscribe(&mut self, listener: Listener, now: Uptime) {
        self.listeners.retain(|other| other.number != listener.number);
        self.last_used = now;
        if self.is_players(listener) {
            self.gone.extend(listener.token);
            self.publish(now);
        }
    }

    /// When the tournament next has something to do, unless a game ends first.
    pub fn deadline(&self, now: Uptime) -> Option<Uptime> {
        self.stored.tournament.wake_time(&self.attendance_in(&self.stored), now)
    }

    /// Whether nothing but a deadline needs the hall to stay in memory.
    pub fn is_idle(&self, now: Uptime) -> bool {
        now.saturating_sub(self.last_used) > IDLE_MS
            && self.listeners.is_empty()
            && self.stored.tournament.running_games().next().is_none()
    }

    fn is_players(&self, listener: Listener) -> bool {
        listener.token.is_some_and(|token| self.stored.player_of(token).is_some())
    }
}
