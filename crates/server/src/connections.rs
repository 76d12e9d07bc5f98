//! Taking connections, none of which may stay silent or crowd out another address's.

use std::convert::Infallible;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::response::IntoResponse;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time;

use crate::error::ApiError;
use crate::shared::{Peer, Shared};
use crate::stopping::Stopping;
use crate::{limits, log};

/// The most bytes in a request's line and headers.
const HEAD_BYTES: usize = 64 << 10;
/// How long a connection past its limit may take to ask, and to hear why not.
const REFUSAL_WAIT: Duration = Duration::from_millis(250);
/// How long to wait for a file descriptor to come free.
const RETRY_WAIT: Duration = Duration::from_millis(100);

/// Gives each connection to `router`, with its [`Peer`] as an extension.
pub(crate) async fn accept_for_ever(listener: TcpListener, router: Router, shared: Arc<Shared>) {
    loop {
        let (stream, peer) = accept(&listener).await;
        // A move is sent at once, not held back to fill a packet. If this fails, it is only late.
        let _ = stream.set_nodelay(true);
        let share = shared.admissions.share_of(peer.ip());
        let place = if shared.is_behind_proxy {
            // Every connection comes from the proxy's address, so limiting them is left to the
            // proxy.
            Ok(None)
        } else {
            share.admit_connection().map(Some)
        };
        match place {
            Ok(place) => {
                let served =
                    serve(stream, Peer(peer.ip()), router.clone(), shared.stopper.stopping());
                tokio::spawn(async move {
                    let _held = (share, place);
                    served.await;
                });
            }
            Err(failure) => {
                tokio::spawn(time::timeout(REFUSAL_WAIT, refuse(stream, failure)));
            }
        }
    }
}

/// The next connection. While the system can't give one, clients wait in the listener's backlog.
async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        let error = match listener.accept().await {
            Ok(connection) => return connection,
            Err(error) => error,
        };
        let has_client_left =
            matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset);
        if !has_client_left {
            log::paced(format_args!(
                "New connections must wait: {error}; each needs a file descriptor, so raise that \
                 limit (ulimit -n, or systemd's LimitNOFILE)"
            ));
            time::sleep(RETRY_WAIT).await;
        }
    }
}

async fn serve(stream: TcpStream, peer: Peer, router: Router, mut stopping: Stopping) {
    let routes = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(peer);
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::REQUEST_WAIT)
        .max_buf_size(HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    // A connection that fails concerns only its own client.
    tokio::select! {
        _ = &mut connection => {}
        () = stopping.begun() => {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
}

async fn refuse(stream: TcpStream, failure: ApiError) {
    let service = service_fn(|_| async { Ok::<_, Infallible>(failure.clone().into_response()) });
    let mut builder = http1::Builder::new();
    builder.keep_alive(false).max_buf_size(HEAD_BYTES);
    let _ = builder.serve_connection(TokioIo::new(stream), service).await;
}
