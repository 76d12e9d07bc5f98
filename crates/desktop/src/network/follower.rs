//! The thread that follows a game on its live socket, and connects again by itself.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use connect4_online::GameLink;
use connect4_online::api::State;
use connect4_session::News;
use connect4_session::words::network as text;
use tungstenite::client::ClientRequestBuilder;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::key::Key;
use super::requests::{Failure, MOST_ANSWER_BYTES, PATIENCE, get, route};
use super::{Listener, NetworkEvent};

const FIRST_RETRY: Duration = Duration::from_millis(100);
const LONGEST_RETRY: Duration = Duration::from_secs(3);
/// How often a running clock is drawn, and the thread looks whether it is still wanted.
const TICK: Duration = Duration::from_millis(200);
/// A machine that sleeps or changes network leaves its socket open, and deaf.
const QUIET_BEFORE_PING: Duration = Duration::from_secs(5);

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

/// Dropping it ends its thread.
pub(super) struct Follower {
    pub link: GameLink,
    is_wanted: Arc<AtomicBool>,
}

impl Follower {
    pub fn start(link: GameLink, key: Arc<Key>, send: Listener) -> Self {
        let is_wanted = Arc::new(AtomicBool::new(true));
        let work = Work { link: link.clone(), key, send, is_wanted: is_wanted.clone() };
        thread::spawn(move || work.run());
        Self { link, is_wanted }
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.is_wanted.store(false, Ordering::Relaxed);
    }
}

struct Work {
    link: GameLink,
    key: Arc<Key>,
    send: Listener,
    is_wanted: Arc<AtomicBool>,
}

impl Work {
    fn run(self) {
        let mut retry = FIRST_RETRY;
        while self.is_wanted() {
            let failure = match self.connect() {
                Ok(socket) => {
                    retry = FIRST_RETRY;
                    self.listen(socket);
                    Failure::Other(text::CONNECTION_LOST.to_owned())
                }
                Err(failure) => failure,
            };
            self.tell(failure.into());
            thread::sleep(retry);
            retry = LONGEST_RETRY.min(2 * retry);
        }
    }

    fn connect(&self) -> Result<Socket, Failure> {
        let server = &self.link.server;
        let url = format!("{server}{}", route(&self.link, "/live")).replacen("http", "ws", 1);
        let request = ClientRequestBuilder::new(url.parse().map_err(Failure::unreachable)?)
            .with_header("authorization", self.key.authorization(server).map_err(Failure::Other)?);
        let stream = self.open_stream().map_err(Failure::unreachable)?;
        let same_stream = stream.try_clone().map_err(Failure::unreachable)?;
        let limit = Some(MOST_ANSWER_BYTES);
        let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
        match tungstenite::client_tls_with_config(request, stream, Some(config), None) {
            Ok((socket, _)) => {
                same_stream.set_read_timeout(Some(TICK)).map_err(Failure::unreachable)?;
                Ok(socket)
            }
            // The body of a refusal may not have come with its head, so it is asked for again.
            Err(HandshakeError::Failure(Error::Http(refusal))) => {
                let body = refusal.body().as_deref().unwrap_or_default();
                let cause = get::<State>(server, &route(&self.link, "")).err();
                Err(cause.unwrap_or_else(|| Failure::of_answer(refusal.status(), body)))
            }
            Err(HandshakeError::Failure(error)) => Err(Failure::unreachable(error)),
            Err(HandshakeError::Interrupted(_)) => {
                Err(Failure::unreachable(io::Error::from(ErrorKind::TimedOut)))
            }
        }
    }

    fn open_stream(&self) -> io::Result<TcpStream> {
        let server = &self.link.server;
        let mut stream = Err(ErrorKind::NotFound.into());
        for address in (server.host().trim_matches(['[', ']']), server.port()).to_socket_addrs()? {
            stream = stream.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
        }
        let stream = stream?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        Ok(stream)
    }

    /// Returns once the socket has failed, or is no longer wanted.
    fn listen(&self, mut socket: Socket) {
        let mut last_heard = Instant::now();
        let mut has_pinged = false;
        let mut is_clock_running = false;
        while self.is_wanted() && last_heard.elapsed() < QUIET_BEFORE_PING + PATIENCE {
            match socket.read() {
                Ok(Message::Text(json)) => {
                    let Ok(state) = serde_json::from_str::<Box<State>>(&json) else { return };
                    is_clock_running = state.clock_running;
                    self.tell(News::State(state));
                }
                Ok(Message::Close(_)) => return,
                Ok(_) => {}
                Err(Error::Io(error)) if is_timeout(&error) => {
                    if is_clock_running {
                        (self.send)(NetworkEvent::Tick);
                    }
                    if !has_pinged && last_heard.elapsed() > QUIET_BEFORE_PING {
                        // If it is not sent, no answer comes, and that ends the socket.
                        let _ = socket.send(Message::Ping(Default::default()));
                        has_pinged = true;
                    }
                    continue;
                }
                Err(_) => return,
            }
            last_heard = Instant::now();
            has_pinged = false;
        }
    }

    fn is_wanted(&self) -> bool {
        self.is_wanted.load(Ordering::Relaxed)
    }

    fn tell(&self, news: News) {
        if self.is_wanted() {
            (self.send)(NetworkEvent::News(self.link.clone(), news));
        }
    }
}

fn is_timeout(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}
