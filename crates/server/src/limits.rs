//! What one visitor, and all of them together, may use. docs/page.md states these.

use std::time::Duration;

/// The most bytes in a message from a page. The largest file fits, in Base64.
pub const MESSAGE_BYTES: usize = 4 << 20;
/// A longer one counts as one of its address's long searches while it is read.
pub const QUICK_MESSAGE_BYTES: usize = 32 << 10;
/// Past either of these, a page's messages wait for the next second.
pub const MESSAGES_PER_SECOND: usize = 100;
pub const BYTES_PER_SECOND: usize = 4 << 20;

/// Besides the sessions' own.
pub const CONNECTIONS_PER_ADDRESS: usize = 256;
/// A connection is closed if its next request has not come after this long.
pub const REQUEST_WAIT: Duration = Duration::from_secs(10);

pub const SESSIONS: usize = 512;
pub const SESSIONS_PER_ADDRESS: usize = 128;
/// A page is dropped if it has not answered a ping, or taken a message, after this long.
pub const SILENCE: Duration = Duration::from_secs(30);

/// Most jobs need less than this, and so never wait behind a long search.
pub const QUICK_SEARCH: Duration = Duration::from_millis(100);
/// A search that is stopped gives its best so far.
pub const LONG_SEARCH: Duration = Duration::from_secs(10);
/// The table of each search that is running.
pub const TABLE_MIB: usize = 64;

/// How many threads one address may keep busy with each kind of work. Each lane of searches has
/// twice as many.
pub fn threads_per_address() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).clamp(2, 8)
}
