//! Putting the server together, running it, and stopping it.

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use axum::middleware;
use connect4_online::ServerUrl;
use tokio::runtime::Runtime;
use tokio::time;

use crate::admission::Admissions;
use crate::games::Games;
use crate::searches::SearchPool;
use crate::shared::Shared;
use crate::{Database, Limits, PageFiles, api, connections, guard, limits, log, pages, stopping};

/// After a restart, every page and socket comes back at once.
const BACKLOG: i32 = 4096;
const SWEEP_INTERVAL: Duration = Duration::from_mins(1);

/// What a server starts from.
#[derive(Debug)]
pub struct ServerSetup {
    /// Where it listens.
    pub listener: TcpListener,
    /// What it gives out.
    pub files: PageFiles,
    /// Where it keeps games by link. Without this it has none.
    pub database: Option<Database>,
    /// The name or address that it was told to listen at.
    pub host_name: Option<String>,
    /// The address that links carry, unless it is the one that each client has used.
    pub link_url: Option<ServerUrl>,
    /// Whether a proxy says where each request is from.
    pub is_behind_proxy: bool,
    /// What its clients may use.
    pub limits: Limits,
}

/// A server that is answering, on threads of its own.
pub struct Server {
    runtime: Runtime,
    shared: Arc<Shared>,
    accepting: tokio::task::JoinHandle<()>,
    game_thread: Option<JoinHandle<()>>,
}

impl Server {
    /// Starts to answer.
    pub fn new(setup: ServerSetup) -> io::Result<Self> {
        // Each socket takes a file descriptor, and the usual soft limit is about a thousand.
        rlimit::increase_nofile_limit(u64::MAX)?;
        socket2::SockRef::from(&setup.listener).listen(BACKLOG)?;
        setup.listener.set_nonblocking(true)?;
        let runtime = Runtime::new().map_err(runtime_failure)?;
        let entered = runtime.enter();
        let listener = tokio::net::TcpListener::from_std(setup.listener)?;
        drop(entered);

        let (games, game_thread) = Games::start(setup.database, setup.limits)?;
        let shared = Arc::new(Shared {
            page_version: setup.files.version(),
            files: setup.files,
            host_name: setup.host_name,
            link_url: setup.link_url,
            is_behind_proxy: setup.is_behind_proxy,
            admissions: Admissions::new(setup.limits),
            searches: Arc::new(SearchPool::new()),
            games,
            stopper: Default::default(),
        });
        let router = pages::routes()
            .merge(api::routes())
            .layer(middleware::from_fn_with_state(shared.clone(), guard::check))
            .with_state(shared.clone());
        let accepting =
            runtime.spawn(connections::accept_for_ever(listener, router, shared.clone()));
        runtime.spawn(sweep_for_ever(shared.clone()));
        runtime.spawn(log_any_damage(shared.clone()));
        Ok(Self { runtime, shared, accepting, game_thread })
    }

    /// Catches SIGTERM and Ctrl-C from now on, and returns a function that waits for either. It is
    /// for a program that does nothing but serve.
    pub fn catch_signals(&self) -> io::Result<impl FnOnce() + use<>> {
        let runtime = self.runtime.handle().clone();
        let _entered = self.runtime.enter();
        let signal = stopping::catch_signals()?;
        Ok(move || runtime.block_on(signal))
    }

    /// Answers the requests under way, closes the sockets, and closes the database.
    pub fn stop(self) {
        self.shared.games.stop_clocks();
        self.accepting.abort();
        let finished = async { time::timeout(limits::STOPPING, self.shared.stopper.stop()).await };
        if self.runtime.block_on(finished).is_err() {
            log::line("Some clients were too slow to hear that the server is stopping");
        }
        self.shared.games.stop();
        if let Some(thread) = self.game_thread {
            // A panic there has been reported already.
            let _ = thread.join();
        }
        self.runtime.shutdown_background();
    }
}

/// A runtime needs file descriptors as well as threads, so it can fail for lack of either.
fn runtime_failure(error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::WouldBlock => io::Error::other(connect4_engine::Error::ThreadRefused),
        _ => error,
    }
}

async fn log_any_damage(shared: Arc<Shared>) {
    let _ = shared.games.check_health().await;
}

async fn sweep_for_ever(shared: Arc<Shared>) {
    loop {
        time::sleep(SWEEP_INTERVAL).await;
        shared.admissions.sweep();
    }
}
