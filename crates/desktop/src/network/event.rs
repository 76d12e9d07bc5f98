//! What the network's threads tell the host.

use std::sync::Arc;

use connect4_online::{GameLink, ServerUrl};
use connect4_session::{News, Reply};

/// What the network has to say.
pub(crate) enum NetworkEvent {
    News(GameLink, News),
    Reply(Reply),
    /// This program's own server now listens at this address, or at none.
    Listening(Option<ServerUrl>),
}

pub(super) type Listener = Arc<dyn Fn(NetworkEvent) + Send + Sync>;
