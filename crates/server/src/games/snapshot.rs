//! A game at one moment, for everyone who is told of it.

use connect4_online::Uptime;
use connect4_online::api::{Seated, SideNumber, State};

use super::database::StoredGame;
use super::secrets::{Seats, Token, TokenHash};

pub(crate) struct Snapshot {
    pub state: State,
    seats: Seats,
}

impl Snapshot {
    pub(super) fn of(stored: &StoredGame, now: Uptime) -> Self {
        Self { state: stored.game.state(now), seats: stored.seats }
    }

    /// The seat of `token`, whose hash for this game is `hash`.
    pub(super) fn seat_of(&self, token: &Token, hash: TokenHash) -> Option<Seated> {
        let side = self.side_of(Some(hash))?;
        Some(Seated { side, token: token.text().to_owned(), version: self.state.version })
    }

    pub(super) fn side_of(&self, token: Option<TokenHash>) -> Option<SideNumber> {
        Some(SideNumber(self.seats.role_of(token)?.side(self.state.host_side.0)))
    }
}
