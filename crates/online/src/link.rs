//! The link to a game: a server's address, and the game's id.

use std::fmt;
use std::str::FromStr;

use fluent_uri::Uri;
use serde::{Deserialize, Serialize};

const QUERY_KEY: &str = "game";
const LONGEST_ID: usize = 32;
const LONGEST_ADDRESS: usize = 512;
/// In a message, a link ends at a space or at one of these. So no address may have one.
const LINK_BOUNDARIES: [char; 7] = ['\u{feff}', '<', '>', '(', ')', '"', '\''];

/// Why a text is not the link to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum LinkError {
    /// The server's address or the game's id is missing or cut short.
    #[error("give the whole link, such as https://example.org/?game=k3x9m2p7q4w8z5b6")]
    NotWhole,
    /// The id is too long, or has something other than letters and digits.
    #[error("the game's id is damaged; ask for the link again")]
    DamagedId,
}

/// What a server knows a game by. It is letters and digits, and so safe in a path or a file's name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    /// The id in the query of a link, such as `?game=ab12`. `None` if the query has no `game`.
    pub fn in_query(query: &str) -> Option<Result<Self, LinkError>> {
        let mut pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        let (_, value) = pairs.find(|(key, _)| key == QUERY_KEY)?;
        // A chat may take the end of a sentence for part of the link.
        Some(value.trim_end_matches(|it: char| it.is_ascii_punctuation()).parse())
    }

    /// The query of the game's link, from its `?`.
    pub fn query(&self) -> String {
        format!("?{QUERY_KEY}={self}")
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

/// The address of a server's page, as a browser writes it. It ends in a slash.
///
/// A desktop player's token is made from this text, so an address must always be written the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ServerUrl {
    is_secure: bool,
    /// In lower case.
    host: String,
    port: u16,
    path: String,
}

impl ServerUrl {
    /// The address that someone typed, which needs no scheme. `example.org` is reached with TLS,
    /// and `10.0.0.2:8044` without, as is any port but 443.
    pub fn typed(text: &str) -> Result<Self, &'static str> {
        let text = text.trim();
        if text.contains("://") {
            return text.parse();
        }
        let secure: Self = format!("https://{text}").parse()?;
        Ok(Self { is_secure: secure.port == usual_port(true), ..secure })
    }

    /// The scheme, the host and any port, as in a request's `Origin`.
    pub fn origin(&self) -> String {
        let Self { is_secure, ref host, port, .. } = *self;
        let scheme = if is_secure { "https" } else { "http" };
        if port == usual_port(is_secure) {
            format!("{scheme}://{host}")
        } else {
            format!("{scheme}://{host}:{port}")
        }
    }

    /// The name or the IP address. An IPv6 address keeps its brackets.
    pub fn host(&self) -> &str {
        &self.host
    }

    /// The port, which is the scheme's usual one unless it was given.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// The same address, with another `port`.
    pub fn with_port(&self, port: u16) -> Self {
        Self { port, ..self.clone() }
    }

    /// The path, from its first slash to its last.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Whether it is reached with TLS.
    pub fn is_secure(&self) -> bool {
        self.is_secure
    }

    /// Whether only the server's own machine can reach it at this address.
    pub fn is_loopback(&self) -> bool {
        matches!(self.host(), "localhost" | "[::1]") || self.host().starts_with("127.")
    }
}

impl FromStr for ServerUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str =
            "give a whole address with no query, such as https://example.org/game/";
        let uri = Uri::parse(text).map_err(|_| ADVICE)?;
        let is_secure = match uri.scheme().as_str().to_ascii_lowercase().as_str() {
            "http" => false,
            "https" => true,
            _ => return Err(ADVICE),
        };
        let authority = uri.authority().filter(|it| !it.host().is_empty()).ok_or(ADVICE)?;
        let has_other_parts = authority.has_userinfo() || uri.has_query() || uri.has_fragment();
        if has_other_parts || text.contains(LINK_BOUNDARIES) || text.len() > LONGEST_ADDRESS {
            return Err(ADVICE);
        }
        let folder = uri.path().as_str().trim_end_matches("/index.html").trim_end_matches('/');
        Ok(Self {
            is_secure,
            host: authority.host().to_ascii_lowercase(),
            port: authority.port_to_u16().map_err(|_| ADVICE)?.unwrap_or(usual_port(is_secure)),
            path: format!("{folder}/"),
        })
    }
}

fn usual_port(is_secure: bool) -> u16 {
    if is_secure { 443 } else { 80 }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin(), self.path)
    }
}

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
            let id = GameId::in_query(query.split('#').next()?)?;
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
