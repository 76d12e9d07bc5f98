//! What the thread of games is asked to do.

use std::sync::Arc;

use connect4_online::GameId;
use connect4_online::api::{ActionRequest, Whose};
use tokio::sync::{broadcast, oneshot};

use super::database::StoredGame;
use super::secrets::TokenHash;
use super::snapshot::Snapshot;
use crate::error::ApiError;

pub(super) type Answer<T> = oneshot::Sender<Result<T, ApiError>>;

pub(super) enum Order {
    Change(GameId, Change, Answer<Arc<Snapshot>>),
    Read(GameId, Answer<Arc<Snapshot>>),
    Subscribe(GameId, Listener, Answer<Feed>),
    /// Follows every `Subscribe`, whatever its answer.
    Unsubscribe(GameId, Listener),
    CheckHealth(Answer<()>),
    StopClocks,
    Stop,
}

pub(super) enum Change {
    Create(Box<StoredGame>),
    Join(String, TokenHash),
    OpenPass { token: TokenHash, whose: Whose, pass: TokenHash },
    UsePass { token: TokenHash, pass: TokenHash },
    Act(Option<TokenHash>, ActionRequest),
}

/// A socket or a page that follows a game.
#[derive(Clone, Copy)]
pub(super) struct Listener {
    pub number: u64,
    pub token: Option<TokenHash>,
}

/// A game as it is now, and each change from then on.
pub(super) struct Feed {
    pub first: Arc<Snapshot>,
    pub changes: broadcast::Receiver<Arc<Snapshot>>,
}
