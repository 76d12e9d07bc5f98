//! What the network's threads tell the host.

use std::sync::Arc;

use connect4_online::GameLink;
use connect4_session::{News, Reply};

/// What the network has to say.
pub(crate) enum NetworkEvent {
    News(GameLink, News),
    Reply(Reply),
    /// A clock is running, and should be drawn again.
    Tick,
}

pub(super) type Listener = Arc<dyn Fn(NetworkEvent) + Send + Sync>;
