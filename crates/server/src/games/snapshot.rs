//! A game at one moment, for everyone who is told of it.

use connect4_online::api::{Seated, SideNumber, State};
use connect4_online::{GameId, Role, Uptime};

use super::database::StoredGame;
use super::secrets::{Token, TokenHash};

pub(crate) struct Snapshot {
    pub state: State,
    /// By role.
    seats: [Option<TokenHash>; 2],
}

impl Snapshot {
    pub(super) fn of(stored: &StoredGame, now: Uptime) -> Self {
        Self { state: stored.game.state(now), seats: stored.seats }
    }

    pub(super) fn seat_of(&self, token: &Token, id: &GameId) -> Option<Seated> {
        let side = self.side_of(token.hash(id))?;
        Some(Seated { side, token: token.text().to_owned(), version: self.state.version })
    }

    pub(super) fn side_of(&self, token: TokenHash) -> Option<SideNumber> {
        let role = Role::BOTH.into_iter().find(|role| self.seats[role.index()] == Some(token))?;
        Some(SideNumber(role.side(self.state.host_side.0)))
    }
}
