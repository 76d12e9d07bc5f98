//! What the desktop says when it can't reach a game by link. Each is a cause, in lower case.

use std::fmt::Display;
use std::path::Path;

/// After a live socket has closed.
pub const CONNECTION_LOST: &str = "the connection to the server was lost";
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

/// When the answer had this `status`, and was not the API's.
pub fn strange_answer(status: impl Display) -> String {
    format!("no Connect 4 server answers at that address ({status})")
}

/// When the key at `path` can't be read or made.
pub fn key_unusable(path: &Path, cause: &dyn Display) -> String {
    format!("the key to your seats, {}, can't be used: {cause}", path.display())
}
