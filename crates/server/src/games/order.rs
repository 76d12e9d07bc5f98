//! What the thread of games is asked to do.

use std::sync::Arc;

use connect4_online::api::{ActionRequest, TournamentAction, Whose};
use connect4_online::{GameId, TournamentId};
use tokio::sync::{broadcast, oneshot, watch};

use super::database::{StoredGame, StoredTournament};
use super::secrets::TokenHash;
use super::snapshot::Snapshot;
use super::tournament_snapshot::TournamentSnapshot;
use crate::error::ApiError;
use crate::game_budget::GameBudget;

pub(super) type Answer<T> = oneshot::Sender<Result<T, ApiError>>;

pub(super) enum Order {
    Change(GameId, Change, Answer<Arc<Snapshot>>),
    Read(GameId, Answer<Arc<Snapshot>>),
    Subscribe(GameId, Listener, Answer<Feed>),
    /// Follows every `Subscribe`, whatever its answer.
    Unsubscribe(GameId, Listener),
    Tournament(TournamentId, TournamentOrder),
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

pub(super) enum TournamentOrder {
    Change(TournamentChange, Answer<Arc<TournamentSnapshot>>),
    Read(Answer<Arc<TournamentSnapshot>>),
    Subscribe(Listener, Answer<TournamentFeed>),
    /// Follows every `Subscribe`, whatever its answer.
    Unsubscribe(Listener),
}

pub(super) enum TournamentChange {
    Create(Box<StoredTournament>),
    Join(String, TokenHash, Via),
    OpenPass {
        token: TokenHash,
        player: usize,
        pass: TokenHash,
    },
    UsePass {
        token: TokenHash,
        pass: TokenHash,
        via: Via,
    },
    /// The budget is that of the asker's address.
    Act(TokenHash, TournamentAction, GameBudget),
}

/// How a player has come to a tournament.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Via {
    Page,
    Api,
}

/// A socket or a page that follows a game or a tournament.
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

/// A tournament as it is now, and its latest state after each change from then on.
pub(super) struct TournamentFeed {
    pub first: Arc<TournamentSnapshot>,
    pub changes: watch::Receiver<Arc<TournamentSnapshot>>,
}
