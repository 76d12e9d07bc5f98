//! Following a game or a tournament. A player is present for as long as one of these bears their token.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use connect4_online::api::State;
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::{RecvError, TryRecvError};
use tokio::sync::watch;

use super::order::{Feed, Order, TournamentFeed};
use super::secrets::TokenHash;
use super::snapshot::Snapshot;
use super::tournament_snapshot::TournamentSnapshot;

/// A reader who falls behind misses some states, but never the last, and holds up nobody.
pub(crate) struct Subscription {
    first: Option<Arc<Snapshot>>,
    changes: Receiver<Arc<Snapshot>>,
    token: Option<TokenHash>,
    _registration: Registration,
}

/// Unsubscribes when it is dropped.
pub(super) struct Registration {
    pub unsubscribe: Option<Order>,
    pub orders: Sender<Order>,
}

impl Drop for Registration {
    fn drop(&mut self) {
        // A thread that has stopped has no listeners.
        if let Some(order) = self.unsubscribe.take() {
            let _ = self.orders.send(order);
        }
    }
}

impl Subscription {
    pub(super) fn new(feed: Feed, token: Option<TokenHash>, registration: Registration) -> Self {
        Self { first: Some(feed.first), changes: feed.changes, token, _registration: registration }
    }

    /// The next state, or `None` once the game has been deleted.
    pub async fn next(&mut self) -> Option<State> {
        if let Some(state) = self.ready() {
            return Some(state);
        }
        loop {
            match self.changes.recv().await {
                Ok(snapshot) => return Some(self.own_view(&snapshot)),
                Err(RecvError::Lagged(_)) => {}
                Err(RecvError::Closed) => return None,
            }
        }
    }

    /// The next state, if it has come.
    pub fn ready(&mut self) -> Option<State> {
        if let Some(first) = self.first.take() {
            return Some(self.own_view(&first));
        }
        loop {
            match self.changes.try_recv() {
                Ok(snapshot) => return Some(self.own_view(&snapshot)),
                Err(TryRecvError::Lagged(_)) => {}
                Err(TryRecvError::Empty | TryRecvError::Closed) => return None,
            }
        }
    }

    fn own_view(&self, snapshot: &Snapshot) -> State {
        let side = snapshot.side_of(self.token);
        State { side, ..snapshot.state.clone() }
    }
}

/// A reader gets only the latest state, however many changes there have been since they last asked.
pub(crate) struct TournamentSubscription {
    /// The last state that the reader has been given.
    pub latest: Arc<TournamentSnapshot>,
    changes: watch::Receiver<Arc<TournamentSnapshot>>,
    _registration: Registration,
}

impl TournamentSubscription {
    pub(super) fn new(feed: TournamentFeed, registration: Registration) -> Self {
        Self { latest: feed.first, changes: feed.changes, _registration: registration }
    }

    /// Waits for a change, and brings [`latest`](Self::latest) up to date. It is `false` once the
    /// tournament has been deleted.
    pub async fn changed(&mut self) -> bool {
        let is_there = self.changes.changed().await.is_ok();
        self.catch_up();
        is_there
    }

    /// Brings [`latest`](Self::latest) up to date without waiting.
    pub fn catch_up(&mut self) {
        let newest = self.changes.borrow_and_update();
        if newest.taken > self.latest.taken {
            self.latest = newest.clone();
        }
    }
}
