//! Following a game. A seat's player is present for as long as one of these bears its token.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use connect4_online::GameId;
use connect4_online::api::State;
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::{RecvError, TryRecvError};

use super::order::{Feed, Listener, Order};
use super::snapshot::Snapshot;

/// A reader who falls behind misses some states, but never the last, and holds up nobody.
pub(crate) struct Subscription {
    first: Option<Arc<Snapshot>>,
    changes: Receiver<Arc<Snapshot>>,
    registration: Registration,
}

/// Unsubscribes when it is dropped.
pub(super) struct Registration {
    pub id: GameId,
    pub listener: Listener,
    pub orders: Sender<Order>,
}

impl Drop for Registration {
    fn drop(&mut self) {
        // A thread that has stopped has no listeners.
        let _ = self.orders.send(Order::Unsubscribe(self.id.clone(), self.listener));
    }
}

impl Subscription {
    pub(super) fn new(feed: Feed, registration: Registration) -> Self {
        Self { first: Some(feed.first), changes: feed.changes, registration }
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
        let side = snapshot.side_of(self.registration.listener.token);
        State { side, ..snapshot.state.clone() }
    }
}
