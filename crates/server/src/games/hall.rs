//! A tournament that is in memory, and those who follow it. It is to a tournament what a room is to
//! a game.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use connect4_online::Uptime;
use connect4_online::api::ErrorCode;
use connect4_online::tournament::{Attendance, Overview, Player};
use tokio::sync::watch;

use super::database::StoredTournament;
use super::order::{Listener, TournamentFeed};
use super::secrets::TokenHash;
use super::tournament_snapshot::TournamentSnapshot;
use crate::error::ApiError;
use crate::game_budget::GameBudget;

const IDLE_MS: u64 = 300_000;

pub(super) struct Hall {
    /// Snapshots share it, so a change makes a copy.
    pub stored: Arc<StoredTournament>,
    /// What follows from `stored`, once a reader of any snapshot has worked it out.
    overview: Arc<OnceLock<Overview>>,
    /// That of the address from which the organiser last acted since the hall was opened.
    pub budget: Option<GameBudget>,
    pub last_used: Uptime,
    listeners: Vec<Listener>,
    /// The players' tokens that have followed the tournament, and then stopped.
    gone: HashSet<TokenHash>,
    changes: watch::Sender<Arc<TournamentSnapshot>>,
}

impl Hall {
    pub fn new(stored: StoredTournament, now: Uptime) -> Self {
        let (stored, overview) = (Arc::new(stored), Arc::default());
        let first = TournamentSnapshot::of(stored.clone(), Arc::clone(&overview), Vec::new(), now);
        let changes = watch::Sender::new(Arc::new(first));
        let (listeners, gone) = Default::default();
        Self { stored, overview, budget: None, last_used: now, listeners, gone, changes }
    }

    pub fn replace(&mut self, stored: Arc<StoredTournament>) {
        (self.stored, self.overview) = (stored, Arc::default());
    }

    pub fn snapshot(&self, now: Uptime) -> Arc<TournamentSnapshot> {
        let attendance = self.attendance_in(&self.stored);
        Arc::new(TournamentSnapshot::of(
            self.stored.clone(),
            self.overview.clone(),
            attendance,
            now,
        ))
    }

    pub fn publish(&self, now: Uptime) {
        self.changes.send_replace(self.snapshot(now));
    }

    /// By player of `stored`, which is this tournament before or after a change.
    pub fn attendance_in(&self, stored: &StoredTournament) -> Vec<Attendance> {
        let here: HashSet<_> = self.listeners.iter().filter_map(|it| it.token).collect();
        let attendance = |(token, player): (&TokenHash, &Player)| match here.contains(token) {
            true => Attendance::Here,
            false if player.uses_page || self.gone.contains(token) => Attendance::Away,
            false => Attendance::Unknown,
        };
        stored.tokens.iter().zip(stored.tournament.players()).map(attendance).collect()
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
        if self.belongs_to_player(listener) {
            self.publish(now);
        }
        Ok(TournamentFeed { first: self.snapshot(now), changes: self.changes.subscribe() })
    }

    pub fn unsubscribe(&mut self, listener: Listener, now: Uptime) {
        self.listeners.retain(|other| other.number != listener.number);
        self.last_used = now;
        if self.belongs_to_player(listener) {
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

    fn belongs_to_player(&self, listener: Listener) -> bool {
        listener.token.is_some_and(|token| self.stored.player_of(token).is_some())
    }
}
