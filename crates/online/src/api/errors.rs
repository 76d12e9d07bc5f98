//! The answer to a request that failed.

use serde::{Deserialize, Serialize};

use super::rejection::Rejection;

/// The answer to a request that failed, as in `{"error":"it is not your
/// turn","code":"not-your-turn"}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ErrorBody {
    /// The cause, in English. A client shows it if it has no words of its own for the `code`.
    pub error: String,
    /// The cause, for a program.
    #[serde(flatten)]
    pub code: ErrorCode,
}

/// Why a server refused a request. The JSON has the variant's name as its `code`, in the form
/// `no-such-game`. docs/api.md promises those names, so a variant that is renamed must keep its
/// own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ErrorCode {
    /// The body is not the JSON that the route takes.
    BadBody,
    /// The token that the client chose is too short or too long, or has a character that it may
    /// not.
    BadToken,
    /// The rows, the columns or the length of a line are not those of any board.
    BadBoard,
    /// Nothing of the player's name can be seen.
    BlankName,
    /// The player's name has too many characters.
    LongName {
        /// The most characters that a name may have.
        limit: usize,
    },
    /// The player's name has a control character.
    UnprintableName,
    /// The live socket was asked for with no `Upgrade` header, which a proxy may have dropped.
    NotASocket,
    /// The token is missing, or holds no seat in this game.
    NoSeat,
    /// The server does not go by the name in the `Host` header.
    UnknownHost,
    /// Another site's page made the request.
    OtherOrigin,
    /// The game never existed, was cancelled, or has expired.
    NoSuchGame,
    /// The tournament never existed, or has expired.
    NoSuchTournament,
    /// The token is missing, or is not that of whoever may do this in the tournament.
    NoPlace,
    /// The API has no such path.
    NoSuchRoute,
    /// The route does not take that HTTP method.
    WrongMethod,
    /// The body did not come in time.
    SlowBody {
        /// How many seconds the server waits.
        limit: u64,
    },
    /// The body is too large.
    LargeBody {
        /// The most bytes that a body may have.
        limit: usize,
    },
    /// The client's address is sending requests too fast.
    TooManyRequests,
    /// The client's address has made too many games today.
    TooManyNewGames,
    /// The client's address has too many HTTP connections open.
    TooManyConnections,
    /// The client's address has too many sockets open.
    TooManySockets,
    /// Too many people are watching this game.
    TooManyWatchers,
    /// The server stores as many games as it may.
    TooManyGames,
    /// The server has as many sockets open as it may.
    ServerFull,
    /// The server's disk is full, and nothing was changed.
    DiskFull,
    /// The server could not store the change, and nothing was changed.
    StorageFailed,
    /// The server's database is damaged.
    StorageDamaged,
    /// The server is stopping.
    ServerStopping,
    /// The server was started without a database, and holds no games.
    NoDatabase,
    /// The match or the tournament refused. The JSON has the rejection's own code.
    #[serde(untagged)]
    Rejected(Rejection),
    /// The server is a later one and sent a new code, or an earlier one and sent none. The braces
    /// make serde read any other object as this.
    #[serde(untagged)]
    Unknown {},
}
