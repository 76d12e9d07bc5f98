//! What one client, and all of them together, may use. docs/hosting.md states these.

use std::num::NonZeroU32;
use std::time::Duration;

/// The limits that are counts. Those for an address leave room for a school of a thousand.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Open pages.
    pub sessions: usize,
    /// Open pages from one address.
    pub sessions_per_address: usize,
    /// The largest message of each open page, in or out, past its first 32 KiB, added up in KiB.
    /// One address may have a quarter.
    pub large_messages_kib: usize,
    /// The same for the tournaments' states that the API is sending. One address may have half.
    pub large_states_kib: usize,
    /// Live sockets of the API.
    pub sockets: usize,
    /// Live sockets from one address.
    pub sockets_per_address: usize,
    /// Connections from one address that are not sockets.
    pub connections_per_address: usize,
    /// Sockets and pages that watch one game. Each of its seats may have as many.
    pub watchers: usize,
    /// Games in the database. Tournaments and their games may be as many again.
    pub stored_games: usize,
    /// New games from one address in a day, which may all be made at once. A tournament counts as
    /// one, and so does each player who joins one. The games that its tournaments make are counted
    /// apart, at the same rate.
    pub new_games_per_day: u32,
    /// Requests about games from one address in a second. Five seconds' worth may come at once.
    pub requests_per_second: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            sessions: 4096,
            sessions_per_address: 1024,
            large_messages_kib: 128 << 10,
            large_states_kib: 1 << 20,
            sockets: 30_000,
            sockets_per_address: 4096,
            connections_per_address: 2048,
            watchers: 1024,
            stored_games: 500_000,
            new_games_per_day: 5000,
            requests_per_second: 2000,
        }
    }
}

/// The most bytes in the body of a request to the API, or in a message on its sockets.
pub const BODY_BYTES: usize = 4 << 10;
/// A connection is closed if its next request, or that one's body, has not come after this long.
pub const REQUEST_WAIT: Duration = Duration::from_secs(10);
/// A socket is dropped if it has not answered a ping, or taken a message, after this long.
pub const SILENCE: Duration = Duration::from_secs(30);
/// A server that is told to stop gives its clients this long to take their last answers.
pub const STOPPING: Duration = Duration::from_secs(3);

/// After a tournament's state, its socket waits as long as that would take to send at this rate.
pub const STATE_BYTES_PER_SECOND: f64 = 32_768.0;
/// It waits no longer than this, though.
pub const LONGEST_STATE_DELAY: Duration = Duration::from_secs(5);

/// An invitation that nobody takes up is deleted after this long.
pub const INVITATION_LIFE: Duration = Duration::from_hours(7 * 24);
/// Any other game, or a tournament, is deleted this long after its last change.
pub const GAME_LIFE: Duration = Duration::from_hours(30 * 24);

/// The most bytes in a message from a page. The largest file fits, in Base64.
pub const MESSAGE_BYTES: usize = 4 << 20;
/// A page's message that is longer than this comes in pieces of this size. While it is being read,
/// it counts as one of its address's long searches.
pub const PIECE_BYTES: usize = 32 << 10;
/// A socket that sends more messages than this must wait.
pub const MESSAGES_PER_SECOND: NonZeroU32 = NonZeroU32::new(100).unwrap();
/// A socket that sends more bytes than this must wait.
pub const BYTES_PER_SECOND: NonZeroU32 = NonZeroU32::new(4 << 20).unwrap();

/// Most jobs need less than this, and so never wait behind a long search.
pub const QUICK_SEARCH: Duration = Duration::from_millis(100);
/// A search that is stopped gives its best so far.
pub const LONG_SEARCH: Duration = Duration::from_secs(10);
/// A search on a large board takes about this long when the server is not busy.
pub const USUAL_TIMED_SEARCH: Duration = Duration::from_secs(1);
/// Such searches are shortened so that each is answered this soon after it was asked for.
pub const TIMED_SEARCH_WAIT: Duration = Duration::from_millis(1500);
/// None is given less than this, which is enough to see a few moves ahead.
pub const SHORTEST_SEARCH: Duration = Duration::from_millis(5);
/// The table of each search that is running.
pub const TABLE_MIB: usize = 64;

/// How many threads one address may keep busy with each kind of work. Each lane of searches has
/// twice as many.
pub fn threads_per_address() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).clamp(2, 8)
}
