//! A game that is in memory, and those who follow it.

use std::sync::Arc;

use connect4_online::api::{Action, ActionRequest, ErrorCode};
use connect4_online::{AWAY_BEFORE_CLAIM, Rejection, Role, Uptime};
use tokio::sync::broadcast;

use super::database::StoredGame;
use super::order::{Feed, Listener};
use super::secrets::TokenHash;
use super::snapshot::Snapshot;
use crate::error::ApiError;

/// How many states a reader may fall behind before it misses one.
const BACKLOG: usize = 16;

pub(super) struct Room {
    pub stored: StoredGame,
    pub last_used: Uptime,
    listeners: Vec<Listener>,
    /// By role. `None` while the player is present.
    away_since: [Option<Uptime>; 2],
    /// By role, whether the player has followed the game since they last acted without doing so.
    has_followed: [bool; 2],
    changes: broadcast::Sender<Arc<Snapshot>>,
}

impl Room {
    /// `started` is when this run of the server began. Presence is not stored, so both players
    /// count as away since then.
    pub fn new(stored: StoredGame, started: Uptime, now: Uptime) -> Self {
        let mut room = Self {
            stored,
            last_used: now,
            listeners: Vec::new(),
            away_since: [Some(started); 2],
            has_followed: [false; 2],
            changes: broadcast::Sender::new(BACKLOG),
        };
        room.update_presence(now);
        room
    }

    pub fn snapshot(&self, now: Uptime) -> Arc<Snapshot> {
        Arc::new(Snapshot::of(&self.stored, now))
    }

    pub fn publish(&self, snapshot: Arc<Snapshot>) {
        // It fails when nobody listens.
        let _ = self.changes.send(snapshot);
    }

    pub fn join(&mut self, name: String, token: TokenHash, now: Uptime) -> Result<(), Rejection> {
        if self.stored.seats.role_of(Some(token)).is_none() {
            self.stored.game.join(name, now)?;
            self.give_seat(Role::Guest, Some(token), now);
        }
        Ok(())
    }

    /// A `token` that has a seat already keeps that one, and leaves the pass unused.
    pub fn use_pass(
        &mut self,
        pass: TokenHash,
        token: TokenHash,
        now: Uptime,
    ) -> Result<(), Rejection> {
        if self.stored.seats.role_of(Some(token)).is_none() {
            let role = self.stored.game.use_pass(pass, now)?;
            self.give_seat(role, Some(token), now);
        }
        Ok(())
    }

    pub fn act(
        &mut self,
        token: Option<TokenHash>,
        request: ActionRequest,
        now: Uptime,
    ) -> Result<(), ApiError> {
        let role = self.stored.seats.role_of(token).ok_or(ApiError::NoSeat)?;
        self.stored.game.apply(role, request, now)?;
        self.has_followed[role.index()] = false;
        self.update_presence(now);
        if request.action == Action::Unseat {
            self.give_seat(Role::Guest, None, now);
        }
        Ok(())
    }

    /// Gives the seats of a tournament's game to the `tokens` that now hold its players' places.
    pub fn follow_places(&mut self, tokens: [TokenHash; 2], now: Uptime) {
        for (role, token) in Role::BOTH.into_iter().zip(tokens) {
            if self.stored.seats.0[role.index()] != Some(token) {
                self.stored.game.note_new_holder(role);
                self.give_seat(role, Some(token), now);
            }
        }
    }

    /// Whether a socket or a page that bears `token` follows the game.
    pub fn is_followed_by(&self, token: TokenHash) -> bool {
        self.listeners.iter().any(|listener| listener.token == Some(token))
    }

    /// Puts back the game as it was before a change that could not be stored.
    pub fn restore(&mut self, stored: StoredGame, now: Uptime) {
        self.stored = stored;
        self.update_presence(now);
    }

    /// Watchers are counted apart from each seat, so that no crowd can keep a player out.
    pub fn subscribe(
        &mut self,
        listener: Listener,
        most: usize,
        now: Uptime,
    ) -> Result<Feed, ApiError> {
        let role = self.stored.seats.role_of(listener.token);
        let alike =
            self.listeners.iter().filter(|other| self.stored.seats.role_of(other.token) == role);
        if alike.count() >= most {
            return Err(ApiError::TooMany(ErrorCode::TooManyWatchers, "people watching this game"));
        }
        self.listeners.push(listener);
        self.announce_presence(now);
        Ok(Feed { first: self.snapshot(now), changes: self.changes.subscribe() })
    }

    pub fn unsubscribe(&mut self, listener: Listener, now: Uptime) {
        self.listeners.retain(|other| other.number != listener.number);
        self.last_used = now;
        self.announce_presence(now);
    }

    /// When the game will next change with nobody acting: a player loses on time, or a claim becomes
    /// possible.
    pub fn deadline(&self, now: Uptime) -> Option<Uptime> {
        let game = &self.stored.game;
        let claim_time = game.claim_time().filter(|&time| time > now);
        claim_time.into_iter().chain(game.loss_time()).min()
    }

    /// Whether the room can be dropped from memory. That forgets when each player left, so it waits
    /// until both have been away long enough for a claim.
    pub fn is_idle(&self, now: Uptime) -> bool {
        let is_old = now.saturating_sub(self.last_used) > AWAY_BEFORE_CLAIM.as_millis() as u64;
        is_old && self.listeners.is_empty() && self.stored.game.loss_time().is_none()
    }

    fn give_seat(&mut self, role: Role, token: Option<TokenHash>, now: Uptime) {
        self.stored.seats.0[role.index()] = token;
        self.update_presence(now);
    }

    fn announce_presence(&mut self, now: Uptime) {
        let before = self.away_since;
        self.update_presence(now);
        if self.away_since != before {
            self.publish(self.snapshot(now));
        }
    }

    fn update_presence(&mut self, now: Uptime) {
        for role in Role::BOTH {
            let away_since = &mut self.away_since[role.index()];
            if self.listeners.iter().any(|it| self.stored.seats.role_of(it.token) == Some(role)) {
                *away_since = None;
                self.has_followed[role.index()] = true;
                self.stored.game.arrive(role);
            } else {
                self.stored.game.leave(role, *away_since.get_or_insert(now));
            }
            if !self.has_followed[role.index()] {
                self.stored.game.doubt_absence(role);
            }
        }
    }
}
