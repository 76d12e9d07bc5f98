//! The thread that follows a game on its live socket, and connects again by itself.

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::Duration;

use connect4_online::GameLink;
use connect4_online::api::State;
use connect4_session::{NetworkError, News};
use tungstenite::client::{ClientRequestBuilder, client_with_config};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, HandshakeError, Message, WebSocket};
use ureq::unversioned::transport::ShutdownHandle;

use super::connection::{self, PATIENCE, Stream, deadline_in};
use super::errors::{as_news, of_answer, of_connection};
use super::event::{Listener, NetworkEvent};
use super::key::Key;
use super::own_server::OwnServer;
use super::requests::{MOST_ANSWER_BYTES, get, route};
use crate::spawn;

const FIRST_RETRY: Duration = Duration::from_millis(100);
const LONGEST_RETRY: Duration = Duration::from_secs(3);
/// A machine that sleeps or changes network leaves its socket open, and deaf.
const QUIET_BEFORE_PING: Duration = Duration::from_secs(5);

type Socket = WebSocket<Stream>;

/// Dropping it closes its socket, and ends its thread.
pub(super) struct Follower {
    pub link: GameLink,
    work: Arc<Work>,
}

impl Follower {
    pub fn start(
        link: GameLink,
        key: Arc<Key>,
        own_server: Arc<OwnServer>,
        send: Listener,
    ) -> Self {
        let work = Arc::new(Work {
            link: link.clone(),
            key,
            own_server,
            send,
            is_wanted: AtomicBool::new(true),
            connection: Mutex::default(),
        });
        let reader = work.clone();
        if let Err(error) = spawn(move || reader.run()) {
            work.tell(News::Unreachable(NetworkError::Unreachable(error.into())));
        }
        Self { link, work }
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.work.is_wanted.store(false, Relaxed);
        if let Some(connection) = self.work.connection().as_ref().and_then(Weak::upgrade) {
            connection.shutdown();
        }
    }
}

struct Work {
    link: GameLink,
    key: Arc<Key>,
    own_server: Arc<OwnServer>,
    send: Listener,
    is_wanted: AtomicBool,
    /// Closing it ends a wait for the server.
    connection: Mutex<Option<Weak<dyn ShutdownHandle>>>,
}

impl Work {
    fn run(self: Arc<Self>) {
        let mut retry = FIRST_RETRY;
        while self.is_wanted() {
            let failure = match self.connect() {
                Ok(socket) => {
                    retry = FIRST_RETRY;
                    self.listen(socket);
                    NetworkError::Lost
                }
                Err(failure) => failure,
            };
            self.tell(as_news(failure));
            thread::sleep(retry);
            retry = LONGEST_RETRY.min(2 * retry);
        }
    }

    /// Opens the socket, and passes on the first state. One deadline covers all of that, so a
    /// server that opens the socket and never says how the game stands can't keep anyone waiting.
    fn connect(self: &Arc<Self>) -> Result<Socket, NetworkError> {
        let server = &self.link.server;
        self.own_server.start_if_at(server)?;
        let url = format!("{server}{}", route(&self.link, "/live")).replacen("http", "ws", 1);
        let request = ClientRequestBuilder::new(url.parse().map_err(unreachable)?)
            .with_header("authorization", self.key.authorization(server)?);
        let work = self.clone();
        let stream = connection::open(server, move |handle| *work.connection() = Some(handle));
        let stream = stream.map_err(|error| of_connection(server, error))?;

        let failure = |error: Error| match error {
            Error::Io(error) => of_connection(server, error.into()),
            // The body of a refusal may not have come with its head, so it is asked for again.
            Error::Http(refusal) => {
                let body = refusal.body().as_deref().unwrap_or_default();
                let cause = get::<State>(server, &route(&self.link, "")).err();
                cause.unwrap_or_else(|| of_answer(refusal.status(), body))
            }
            error => unreachable(error),
        };
        let limit = Some(MOST_ANSWER_BYTES);
        let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
        let mut socket = match client_with_config(request, stream, Some(config)) {
            Ok((socket, _)) => socket,
            Err(HandshakeError::Failure(error)) => return Err(failure(error)),
            Err(HandshakeError::Interrupted(_)) => return Err(NetworkError::TooSlow),
        };
        loop {
            if let Message::Text(json) = socket.read().map_err(failure)? {
                self.take_state(&json).map_err(|_| NetworkError::BadState)?;
                return Ok(socket);
            }
        }
    }

    /// Returns once the socket has failed, or is no longer wanted.
    fn listen(&self, mut socket: Socket) {
        let mut has_pinged = false;
        while self.is_wanted() {
            let wait = if has_pinged { PATIENCE } else { QUIET_BEFORE_PING };
            socket.get_mut().set_timeout(deadline_in(wait));
            match socket.read() {
                Ok(Message::Text(json)) => match self.take_state(&json) {
                    Ok(()) => has_pinged = false,
                    Err(_) => return,
                },
                Ok(Message::Close(_)) => return,
                Ok(_) => has_pinged = false,
                Err(Error::Io(error)) if !has_pinged => {
                    socket.get_mut().set_timeout(deadline_in(PATIENCE));
                    let is_quiet = matches!(error.into(), ureq::Error::Timeout(_));
                    if !is_quiet || socket.send(Message::Ping(Default::default())).is_err() {
                        return;
                    }
                    has_pinged = true;
                }
                Err(_) => return,
            }
        }
    }

    fn take_state(&self, json: &str) -> serde_json::Result<()> {
        self.tell(News::State(serde_json::from_str(json)?));
        Ok(())
    }

    fn connection(&self) -> MutexGuard<'_, Option<Weak<dyn ShutdownHandle>>> {
        self.connection.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_wanted(&self) -> bool {
        self.is_wanted.load(Relaxed)
    }

    fn tell(&self, news: News) {
        if self.is_wanted() {
            (self.send)(NetworkEvent::News(self.link.clone(), news));
        }
    }
}

fn unreachable(error: impl std::error::Error + Send + Sync + 'static) -> NetworkError {
    NetworkError::Unreachable(io::Error::other(error).into())
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;
    use std::sync::mpsc;

    use connect4_online::Match;
    use connect4_rules::{Rules, Side};

    use super::*;

    #[test]
    fn a_quiet_socket_closes_once_the_game_is_left() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let link = format!("http://{}/?game=abc", listener.local_addr().unwrap());
        let (sender, events) = mpsc::channel();
        let send = Arc::new(move |event| drop(sender.send(event)));
        let own_server = Arc::new(OwnServer::new(None, None, send.clone()));
        let follower =
            Follower::start(link.parse().unwrap(), Arc::new(Key::new(None)), own_server, send);

        let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
        let game = Match::new(Rules::CLASSIC, None, "Ann".into(), Side::First).unwrap();
        socket.send(serde_json::to_string(&game.state(0)).unwrap().into()).unwrap();
        assert!(matches!(events.recv().unwrap(), NetworkEvent::News(_, News::State(_))));

        drop(follower);
        while socket.read().is_ok() {}
    }
}
