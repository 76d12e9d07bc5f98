//! The socket that tells a client of each change to a game.

use std::sync::Arc;

use axum::Extension;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, close_code};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use connect4_online::api::ErrorCode;

use super::extract::{Bearer, Counted, PathId};
use crate::admission::SocketKind;
use crate::error::ApiError;
use crate::games::Subscription;
use crate::limits;
use crate::rate::Rate;
use crate::shared::{Client, Shared};
use crate::sockets::{self, Pings};
use crate::stopping::Stopping;

pub(super) async fn open(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    _: Counted,
    PathId(id): PathId,
    Bearer(token): Bearer,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|_| {
        ApiError::bad_request(
            ErrorCode::NotASocket,
            "this route is a WebSocket; a proxy must pass its Upgrade header on",
        )
    })?;
    let admission = shared.admissions.admit(SocketKind::Live, client.share)?;
    let subscription = shared.games.subscribe(id, token.and_then(Result::ok)).await?;
    let stopping = shared.stopper.stopping();
    Ok(sockets::limited(upgrade, limits::BODY_BYTES).on_upgrade(async move |socket| {
        let _place = admission;
        serve(socket, subscription, stopping).await;
    }))
}

async fn serve(mut socket: WebSocket, mut subscription: Subscription, mut stopping: Stopping) {
    let mut pings = Pings::new();
    let rate = Rate::new();
    let (code, reason) = loop {
        let message = tokio::select! {
            state = subscription.next() => match state {
                Some(state) => {
                    Message::text(serde_json::to_string(&state).expect("a state is plain data"))
                }
                None => break (close_code::NORMAL, "the game has been deleted"),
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
