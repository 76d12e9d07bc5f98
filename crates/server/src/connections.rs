//! Taking connections, none of which may stay silent or crowd out another address's.

use std::sync::Arc;

use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

use crate::admission::Admissions;
use crate::limits;

/// Gives each connection to `router`, with the share of its address as an extension.
pub(crate) async fn accept_for_ever(
    mut listener: TcpListener,
    router: Router,
    admissions: Arc<Admissions>,
) {
    loop {
        // Unlike the listener's own method, this one waits out a lack of file descriptors.
        let (stream, peer) = Listener::accept(&mut listener).await;
        let share = admissions.share_of(peer.ip());
        let Ok(place) = share.connections.clone().try_acquire_owned() else { continue };
        // A view is sent at once, not held back to fill a packet. If this fails, it is only late.
        let _ = stream.set_nodelay(true);

        let service = TowerToHyperService::new(router.clone().layer(Extension(share)));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits::REQUEST_WAIT)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        tokio::spawn(async move {
            let _place = place;
            // A connection that fails concerns only its own client.
            let _ = connection.await;
        });
    }
}
