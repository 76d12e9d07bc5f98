//! A socket that tells a client of each change to a game or a tournament.

use std::sync::Arc;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket, close_code};
use axum::extract::{FromRequestParts, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::response::Response;
use connect4_online::api::ErrorCode;

use crate::admission::{Admission, SocketKind};
use crate::error::ApiError;
use crate::games::Subscription;
use crate::limits;
use crate::rate::Rate;
use crate::shared::{Client, Shared};
use crate::sockets::{self, Pings};
use crate::stopping::Stopping;

/// What a socket sends.
pub(super) trait Source: Send + 'static {
    /// The next message, or why there will be no more. Nothing is lost if the future is dropped.
    fn next_message(&mut self) -> impl Future<Output = Result<Utf8Bytes, Closing>> + Send;
}

/// The code and the reason with which a socket is closed.
pub(super) type Closing = (u16, &'static str);

pub(super) const GONE: Closing = (close_code::NORMAL, "it is gone");

impl Source for Subscription {
    async fn next_message(&mut self) -> Result<Utf8Bytes, Closing> {
        let state = self.next().await.ok_or(GONE)?;
        Ok(serde_json::to_string(&state).expect("a state is plain data").into())
    }
}

/// A request for a socket, which has been given a place.
pub(super) struct LiveSocket {
    upgrade: WebSocketUpgrade,
    admission: Admission,
    stopping: Stopping,
}

impl FromRequestParts<Arc<Shared>> for LiveSocket {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Self, ApiError> {
        let upgrade = WebSocketUpgrade::from_request_parts(parts, shared).await.map_err(|_| {
            ApiError::bad_request(
                ErrorCode::NotASocket,
                "this route is a WebSocket; a proxy must pass its Upgrade header on",
            )
        })?;
        let client: &Client = parts.extensions.get().expect("the guard names every client");
        let admission = shared.admissions.admit(SocketKind::Live, client.share.clone())?;
        Ok(Self { upgrade, admission, stopping: shared.stopper.stopping() })
    }
}

impl LiveSocket {
    /// Opens the socket, and sends it all that comes from `source`.
    pub fn serve(self, source: impl Source) -> Response {
        let Self { upgrade, admission, stopping } = self;
        sockets::limited(upgrade, limits::BODY_BYTES).on_upgrade(async move |socket| {
            let _place = admission;
            serve(socket, source, stopping).await;
        })
    }
}

async fn serve(mut socket: WebSocket, mut source: impl Source, mut stopping: Stopping) {
    let mut pings = Pings::new();
    let rate = Rate::new();
    let (code, reason) = loop {
        let message = tokio::select! {
            text = source.next_message() => match text {
                Ok(text) => Message::Text(text),
                Err(closing) => break closing,
            },
            // What a client says here shows only that it is there.
            heard = socket.recv() => match heard {
                Some(Ok(_)) => {
                    pings.note_answer();
                    rate.wait_for_turn(0).await;
                    continue;
                }
                Some(Err(_)) => break (close_code::SIZE, "this socket takes no messages"),
                None => return,
            },
            ping = pings.next() => match ping {
                Some(ping) => ping,
                None => return,
            },
            () = stopping.begun() => break (close_code::RESTART, "the server is stopping"),
        };
        if !sockets::send(&mut socket, message).await {
            return;
        }
    };
    sockets::close(&mut socket, code, reason).await;
}
