//! What a server knows a game or a tournament by.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const GAME_KEY: &str = "game";
const TOURNAMENT_KEY: &str = "tournament";
const FROM_KEY: &str = "from";
const PROJECTOR_KEY: &str = "projector";
const LONGEST_ID: usize = 32;

/// Why a text is not the link to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum LinkError {
    /// The server's address or the game's id is missing or cut short.
    #[error("give the whole link, such as https://example.org/?game=k3x9m2p7q4w8z5b6")]
    NotWhole,
    /// The id is too long, or has something other than letters and digits.
    #[error("the game's id is damaged; ask for the link again")]
    DamagedId,
    /// It is the link to a tournament.
    #[error("that is the link to a tournament; open it in a browser")]
    Tournament,
}

/// What a server knows a game by. It is letters and digits, and so safe in a path or a file's name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    /// The id in the query of a link, such as `?game=ab12`. `None` if the query has no `game`.
    pub fn in_query(query: &str) -> Option<Result<Self, LinkError>> {
        Some(value_in_query(query, GAME_KEY)?.parse())
    }

    /// The query of the game's link, from its `?`.
    pub fn query(&self) -> String {
        format!("?{GAME_KEY}={self}")
    }

    /// The tournament that the game is part of, and its index among that one's games.
    pub fn in_tournament(&self) -> Option<(TournamentId, usize)> {
        let (tournament, index) = self.0.split_at_checked(TournamentId::LENGTH)?;
        Some((TournamentId(tournament.to_owned()), index.parse().ok()?))
    }

    /// The id as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for GameId {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if is_plain && (1..=LONGEST_ID).contains(&text.len()) {
            Ok(Self(text.to_ascii_lowercase()))
        } else {
            Err(LinkError::DamagedId)
        }
    }
}

impl TryFrom<String> for GameId {
    type Error = LinkError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// What a server knows a tournament by. The id of each of its games is this and a number, so it is
/// always of one length.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct TournamentId(String);

impl TournamentId {
    /// How many letters and digits it has.
    pub const LENGTH: usize = 16;
    /// The query of the page that sets a tournament up.
    pub const SET_UP_QUERY: &str = "?tournament";

    /// The id in the query of a link. `None` if the query has no `tournament`, and
    /// [`LinkError::NotWhole`] if that has no value.
    pub fn in_query(query: &str) -> Option<Result<Self, LinkError>> {
        let value = value_in_query(query, TOURNAMENT_KEY)?;
        Some(if value.is_empty() { Err(LinkError::NotWhole) } else { value.parse() })
    }

    /// The query of the tournament's link, from its `?`.
    pub fn query(&self) -> String {
        format!("?{TOURNAMENT_KEY}={self}")
    }

    /// The query for a player who comes from the game with this `index`, and wants to stay.
    pub fn query_from_game(&self, index: usize) -> String {
        format!("{}&{FROM_KEY}={index}", self.query())
    }

    /// The index of the game that such a `query` comes from.
    pub fn game_left_in(query: &str) -> Option<usize> {
        value_in_query(query, FROM_KEY)?.parse().ok()
    }

    /// The query of the page for a projector.
    pub fn projector_query(&self) -> String {
        format!("{}&{PROJECTOR_KEY}", self.query())
    }

    /// Whether `query` is one of those.
    pub fn is_projector_query(query: &str) -> bool {
        value_in_query(query, PROJECTOR_KEY).is_some()
    }

    /// The id of the tournament's game with this `index`.
    pub fn game(&self, index: usize) -> GameId {
        GameId(format!("{self}{index}"))
    }

    /// The id as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for TournamentId {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let GameId(text) = text.parse()?;
        if text.len() == Self::LENGTH { Ok(Self(text)) } else { Err(LinkError::DamagedId) }
    }
}

impl TryFrom<String> for TournamentId {
    type Error = LinkError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl fmt::Display for TournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// What `query` has for `key`. A query starts at a link's `?`, and anything from a `#` is no part of it.
fn value_in_query(query: &str, key: &str) -> Option<String> {
    let query = query.trim_start_matches('?').split('#').next()?;
    let (_, value) = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == key)?;
    // A chat may take the end of a sentence for part of the link.
    Some(value.trim_end_matches(|it: char| it.is_ascii_punctuation()).to_owned())
}
