//! The link to a game: a server's address, and the game's id.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const QUERY_KEY: &str = "game";
const LONGEST_ID: usize = 32;
const LONGEST_ADDRESS: usize = 512;

/// What a server knows a game by. It is letters and digits, and so safe in a path or a file's name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    /// The id that the query of a link names. `None` if it has no key for one.
    pub fn in_query(query: &str) -> Option<Result<Self, &'static str>> {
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
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if is_plain && (1..=LONGEST_ID).contains(&text.len()) {
            Ok(Self(text.to_ascii_lowercase()))
        } else {
            Err("the game's id is damaged; ask for the link again")
        }
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ServerUrl {
    is_secure: bool,
    /// In lower case, and without the scheme's usual port.
    authority: String,
    path: String,
}

impl ServerUrl {
    /// The address that someone typed. With no scheme, it is reached with TLS unless it has
    /// another port than 443.
    pub fn typed(text: &str) -> Result<Self, &'static str> {
        let text = text.trim();
        if text.contains("://") {
            return text.parse();
        }
        let authority = text.split('/').next().unwrap_or_default();
        let port = authority.rsplit_once(':').and_then(|(_, port)| port.parse::<u16>().ok());
        let scheme = if port.is_none_or(|port| port == 443) { "https" } else { "http" };
        format!("{scheme}://{text}").parse()
    }

    /// The scheme, the host and any port, as in a request's `Origin`.
    pub fn origin(&self) -> String {
        let scheme = if self.is_secure { "https" } else { "http" };
        format!("{scheme}://{}", self.authority)
    }

    /// The name or the address. One of IPv6 keeps its brackets.
    pub fn host(&self) -> &str {
        match self.authority.rsplit_once(':') {
            Some((host, port)) if !port.ends_with(']') => host,
            _ => &self.authority,
        }
    }

    /// The port, which is the scheme's usual one unless it was given.
    pub fn port(&self) -> u16 {
        let given = self.authority[self.host().len()..].trim_start_matches(':').parse();
        given.unwrap_or(if self.is_secure { 443 } else { 80 })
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
        let (scheme, rest) = text.split_once("://").ok_or(ADVICE)?;
        let (is_secure, usual_port) = match scheme.to_ascii_lowercase().as_str() {
            "http" => (false, ":80"),
            "https" => (true, ":443"),
            _ => return Err(ADVICE),
        };
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let is_made_of = |part: &str, signs: &str| {
            part.chars().all(|it| it.is_ascii_alphanumeric() || signs.contains(it))
        };
        let url = Self {
            is_secure,
            authority: authority.strip_suffix(usual_port).unwrap_or(authority).to_lowercase(),
            path: format!("{}/", path.trim_end_matches("/index.html").trim_end_matches('/')),
        };
        let port = url.authority[url.host().len()..].strip_prefix(':');
        let is_valid = !url.host().is_empty()
            && port.is_none_or(|port| port.parse::<u16>().is_ok())
            && is_made_of(authority, "-._:[]")
            && is_made_of(path, "-._~/%+")
            && text.len() <= LONGEST_ADDRESS;
        if is_valid { Ok(url) } else { Err(ADVICE) }
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin(), self.path)
    }
}

/// The link that is sent to a friend. It holds no secret but the id.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameLink {
    /// Where the game is.
    pub server: ServerUrl,
    /// Which it is.
    pub id: GameId,
}

impl GameLink {
    /// The first link to a game in `text`, which may be a whole message. `None` if it has none.
    pub fn find(text: &str) -> Option<Result<Self, &'static str>> {
        let is_boundary = |it: char| it.is_whitespace() || "\u{feff}<>()\"'".contains(it);
        text.split(is_boundary).find_map(|word| {
            let (address, query) = word.split_once('?')?;
            let id = GameId::in_query(query.split('#').next()?)?;
            Some(id.and_then(|id| Ok(Self { server: ServerUrl::typed(address)?, id })))
        })
    }
}

impl FromStr for GameLink {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str =
            "give the whole link, such as https://example.org/?game=k3x9m2p7q4w8z5b6";
        Self::find(text).ok_or(ADVICE)?
    }
}

impl fmt::Display for GameLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.server, self.id.query())
    }
}
