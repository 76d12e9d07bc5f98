//! What the desktop says when it can't reach a game by link. Each is a cause, in lower case.

use std::fmt::Display;
use std::path::Path;

/// After a live socket has closed.
pub const CONNECTION_LOST: &str = "the connection to the server was lost";
/// Why a server that took the connection can't be reached.
pub const TOO_SLOW: &str = "it did not answer in time";
/// Why a server whose socket sent something else can't be reached.
pub const NO_STATE: &str = "what it sent is no game";
/// Why a key's file can't be used.
pub const KEY_DAMAGED: &str = "it is damaged; restore it, or delete it and lose your seats";

/// When no answer came, for this `cause`.
pub fn unreachable(cause: &str) -> String {
    let cause = cause.split(" (os error").next().unwrap_or(cause);
    // TLS says this of an answer in plain HTTP.
    let cause =
        if cause.contains("InvalidContentType") { "it has no TLS; try http://" } else { cause };
    format!("the server can't be reached ({cause})")
}

/// The `cause` of a failure on the way through the proxy at this `address`.
pub fn through_proxy(cause: &str, address: &str) -> String {
    format!("{cause}, through the proxy {address}; to go without it, name the server in NO_PROXY")
}

/// When the answer had this `status`, and was not the API's.
pub fn strange_answer(status: impl Display) -> String {
    format!("no Connect 4 server answers at that address ({status})")
}

/// When the key at `path` can't be read or made.
pub fn key_unusable(path: &Path, cause: &dyn Display) -> String {
    format!("the key to your seats, {}, can't be used: {cause}", path.display())
}
