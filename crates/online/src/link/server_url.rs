//! The address of a server.

use std::fmt;
use std::str::FromStr;

use fluent_uri::Uri;

const LONGEST_ADDRESS: usize = 512;
/// In a message, a link ends at a space or at one of these. So no address may have one.
pub(super) const LINK_BOUNDARIES: [char; 7] = ['\u{feff}', '<', '>', '(', ')', '"', '\''];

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
