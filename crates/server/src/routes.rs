//! The routes, and running them.

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::Uri;
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router, middleware};
use connect4_desktop::random_seed;
use connect4_page::HostFacts;

use crate::admission::{AddressShare, Admissions};
use crate::guard::{self, Guard};
use crate::searches::SearchPool;
use crate::{PageFiles, PublicUrl, connections, limits, visitor};

/// What a server starts from.
#[derive(Debug)]
pub struct ServerSetup {
    /// Where it listens.
    pub listener: TcpListener,
    /// What it gives out.
    pub files: PageFiles,
    /// The name or address that it was told to listen at.
    pub host_name: Option<String>,
    /// Its address outside a proxy or a tunnel.
    pub public_url: Option<PublicUrl>,
    /// The address that links carry, unless it is each page's own.
    pub page_address: Option<String>,
}

struct Server {
    files: PageFiles,
    facts: HostFacts,
    admissions: Arc<Admissions>,
    searches: Arc<SearchPool>,
}

/// Serves until the program is ended.
pub fn run(setup: ServerSetup) -> io::Result<()> {
    let admissions = Arc::new(Admissions::new());
    let server = Server {
        facts: HostFacts {
            seed: 0,
            page_address: setup.page_address,
            page_version: setup.files.version(),
        },
        files: setup.files,
        admissions: admissions.clone(),
        searches: Arc::new(SearchPool::new()),
    };
    let guard = Guard { host_name: setup.host_name, public_url: setup.public_url };
    let router = Router::new()
        .route("/session", get(open_session))
        .fallback(get(page_file))
        .layer(middleware::from_fn_with_state(Arc::new(guard), guard::check))
        .with_state(Arc::new(server));

    setup.listener.set_nonblocking(true)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(setup.listener)?;
        connections::accept_for_ever(listener, router, admissions).await;
        Ok(())
    })
}

async fn page_file(State(server): State<Arc<Server>>, uri: Uri) -> Response {
    server.files.response(uri.path())
}

async fn open_session(
    State(server): State<Arc<Server>>,
    Extension(share): Extension<Arc<AddressShare>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade =
        upgrade.max_message_size(limits::MESSAGE_BYTES).max_frame_size(limits::MESSAGE_BYTES);
    upgrade.on_upgrade(move |socket| {
        let admission = server.admissions.admit(share);
        let facts = HostFacts { seed: random_seed(), ..server.facts.clone() };
        visitor::serve(socket, admission, facts, server.searches.clone())
    })
}
