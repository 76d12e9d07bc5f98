//! The least that a durable server could do: it commits a row for each move, in groups, and then
//! passes the move on. It has the real one's libraries and settings, and knows no rule.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use axum::Router;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{self, State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use rusqlite::Connection;
use tokio::sync::{broadcast, oneshot};

struct Move {
    game: String,
    text: String,
    stored: oneshot::Sender<()>,
}

struct Relay {
    moves: mpsc::Sender<Move>,
    listeners: Mutex<HashMap<String, broadcast::Sender<String>>>,
}

impl Relay {
    fn channel(&self, game: String) -> broadcast::Sender<String> {
        let mut listeners = self.listeners.lock().expect("nothing panics with the lock");
        listeners.entry(game).or_insert_with(|| broadcast::Sender::new(16)).clone()
    }
}

pub fn run(folder: &Path) -> anyhow::Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let database = Connection::open(folder.join("moves.db"))?;
    database.execute_batch(
        "PRAGMA journal_mode = wal; PRAGMA synchronous = full; PRAGMA wal_autocheckpoint = 16000;
         CREATE TABLE moves (game, text)",
    )?;
    let (moves, queue) = mpsc::channel();
    thread::spawn(move || store(database, &queue).expect("the disk works"));
    let router = Router::new()
        .route("/api/games/{id}/actions", post(act))
        .route("/api/games/{id}/live", get(live))
        .with_state(Arc::new(Relay { moves, listeners: Mutex::default() }));
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
        println!("http://{}/", listener.local_addr()?);
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).expect("it is TCP"));
        Ok(axum::serve(listener, router).await?)
    })
}

fn store(mut database: Connection, queue: &mpsc::Receiver<Move>) -> rusqlite::Result<()> {
    for first in queue {
        let group: Vec<Move> = [first].into_iter().chain(queue.try_iter()).collect();
        let transaction = database.transaction()?;
        for Move { game, text, .. } in &group {
            transaction.prepare_cached("INSERT INTO moves VALUES (?, ?)")?.execute([game, text])?;
        }
        transaction.commit()?;
        for Move { stored, .. } in group {
            let _ = stored.send(());
        }
    }
    Ok(())
}

async fn act(
    State(relay): State<Arc<Relay>>,
    extract::Path(game): extract::Path<String>,
    text: String,
) {
    let (stored, is_stored) = oneshot::channel();
    let sent = relay.moves.send(Move { game: game.clone(), text: text.clone(), stored });
    if sent.is_ok() && is_stored.await.is_ok() {
        let _ = relay.channel(game).send(text);
    }
}

async fn live(
    State(relay): State<Arc<Relay>>,
    extract::Path(game): extract::Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let moves = relay.channel(game).subscribe();
    upgrade.read_buffer_size(512).write_buffer_size(0).on_upgrade(|socket| pass_on(socket, moves))
}

async fn pass_on(mut socket: WebSocket, mut moves: broadcast::Receiver<String>) {
    while let Ok(text) = moves.recv().await
        && socket.send(Message::text(text)).await.is_ok()
    {}
}
