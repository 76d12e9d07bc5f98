//! What both kinds of WebSocket need, so that a slow or silent one costs only itself.

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use tokio::time::{self, Instant, Interval, MissedTickBehavior};

use crate::limits;

/// The library's own buffers are 128 KiB each way, for every socket.
const READ_BUFFER_BYTES: usize = 512;

pub(crate) fn limited(upgrade: WebSocketUpgrade, message_bytes: usize) -> WebSocketUpgrade {
    upgrade
        .max_message_size(message_bytes)
        .max_frame_size(message_bytes)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
}

/// Says whether the client took `message` in time.
pub(crate) async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(time::timeout(limits::SILENCE, socket.send(message)).await, Ok(Ok(())))
}

/// The socket is over whether or not its client hears this.
pub(crate) async fn close(socket: &mut WebSocket, code: u16, reason: &str) {
    send(socket, Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await;
}

pub(crate) struct Pings {
    interval: Interval,
    has_answered: bool,
}

impl Pings {
    pub fn new() -> Self {
        let mut interval = time::interval_at(Instant::now() + limits::SILENCE, limits::SILENCE);
        interval.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self { interval, has_answered: true }
    }

    pub fn note_answer(&mut self) {
        self.has_answered = true;
    }

    /// The next ping once it is due, or `None` if nothing has come since the last.
    pub async fn next(&mut self) -> Option<Message> {
        self.interval.tick().await;
        std::mem::take(&mut self.has_answered).then(|| Message::Ping(Default::default()))
    }
}
