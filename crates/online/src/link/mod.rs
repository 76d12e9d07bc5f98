//! The link to a game or a tournament: a server's address, and an id.

mod ids;
mod server_url;

use std::fmt;
use std::str::FromStr;

pub use ids::{GameId, LinkError, TournamentId};
use server_url::LINK_BOUNDARIES;
pub use server_url::ServerUrl;

/// The link that is sent to a friend. It holds no secret but the id.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameLink {
    /// The server that holds the game.
    pub server: ServerUrl,
    /// The game's id on that server.
    pub id: GameId,
}

impl GameLink {
    /// The first link to a game in `text`, which may be a whole message. `None` if it has none.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        let is_boundary = |it: char| it.is_whitespace() || LINK_BOUNDARIES.contains(&it);
        text.split(is_boundary).find_map(|word| {
            let (address, query) = word.split_once('?')?;
            let tournament = || TournamentId::in_query(query).map(|_| Err(LinkError::Tournament));
            let id = GameId::in_query(query).or_else(tournament)?;
            let server = ServerUrl::typed(address).map_err(|_| LinkError::NotWhole);
            Some(id.and_then(|id| Ok(Self { server: server?, id })))
        })
    }
}

impl FromStr for GameLink {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::find(text).ok_or(LinkError::NotWhole)?
    }
}

impl fmt::Display for GameLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.server, self.id.query())
    }
}
