//! One page's session, behind its WebSocket.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket, close_code};
use connect4_page::{HostFacts, PageSession};
use connect4_session::words::page as text;
use tokio::sync::mpsc;
use tokio::task::block_in_place;
use tokio::time::{self, Instant};

use crate::admission::Admission;
use crate::allowance::Allowance;
use crate::limits;
use crate::page_games::PageGames;
use crate::rate::Rate;
use crate::searches::{Answers, Search, SearchPool};
use crate::shared::{Client, Shared};
use crate::sockets::{self, Pings};
use crate::stopping::Stopping;

/// Why a session ended.
enum Ending {
    /// The page has gone, or does not answer.
    Gone,
    /// The page is told this code and these words.
    Refused(u16, &'static str),
}

const NOT_UNDERSTOOD: Ending = Ending::Refused(close_code::INVALID, text::BAD_MESSAGE);
const TOO_LONG: Ending = Ending::Refused(close_code::SIZE, text::LONG_MESSAGE);
const FULL: Ending = Ending::Refused(close_code::AGAIN, text::SERVER_IS_FULL);

struct Visitor {
    session: PageSession,
    admission: Admission,
    pool: Arc<SearchPool>,
    search: Option<Search>,
    rate: Rate,
    games: PageGames,
    allowance: Allowance,
    /// What has come of a long message.
    pieces: Vec<u8>,
}

/// Runs a session until its page goes, or tells the page why it has none.
pub(crate) async fn serve(
    mut socket: WebSocket,
    facts: HostFacts,
    shared: Arc<Shared>,
    client: Client,
    mut stopping: Stopping,
) {
    let ending = match shared.admissions.admit_session(client.share.clone()) {
        Err(_) => FULL,
        Ok(admission) => {
            let visitor = Visitor {
                session: PageSession::new(facts),
                allowance: shared.admissions.allowance(&admission.share),
                admission,
                pool: shared.searches.clone(),
                search: None,
                rate: Rate::new(Instant::now()),
                pieces: Vec::new(),
                games: PageGames::new(shared, client),
            };
            let Err(ending) = visitor.run(&mut socket, &mut stopping).await;
            ending
        }
    };
    if let Ending::Refused(code, reason) = ending {
        sockets::close(&mut socket, code, reason).await;
    }
}

impl Visitor {
    async fn run(
        mut self,
        socket: &mut WebSocket,
        stopping: &mut Stopping,
    ) -> Result<Infallible, Ending> {
        let (answers, mut answered) = mpsc::unbounded_channel();
        let mut pings = Pings::new();
        loop {
            tokio::select! {
                message = socket.recv() => {
                    pings.note_answer();
                    let Some(json) = self.text_of(message.ok_or(Ending::Gone)?).await? else {
                        continue;
                    };
                    self.receive(&json).await?;
                }
                Some((id, answer)) = answered.recv() => self.session.accept(id, answer),
                () = self.games.news() => {}
                ping = pings.next() => {
                    send(socket, ping.ok_or(Ending::Gone)?).await?;
                    continue;
                }
                () = stopping.begun() => return Err(Ending::Refused(close_code::RESTART, "")),
            }
            if let Some((session, token)) = self.session.session_and_token() {
                self.games.serve(session, token).await;
            }
            let turn = self.admission.share.turns.acquire().await;
            // The view of a large board takes a while, and other visitors share this thread.
            let messages = block_in_place(|| self.session.take_messages());
            drop(turn);
            self.run_wanted_job(&answers);
            for message in messages {
                if !self.allowance.cover(message.len()) {
                    return Err(FULL);
                }
                send(socket, Message::text(message)).await?;
            }
        }
    }

    /// The text in `message`, if it is for the session, once the page's rate allows.
    async fn text_of(
        &mut self,
        message: Result<Message, axum::Error>,
    ) -> Result<Option<Utf8Bytes>, Ending> {
        // Of all that can go wrong with a socket, only a long message leaves a page to tell.
        let message = message.map_err(|_| TOO_LONG)?;
        let (bytes, json) = match message {
            Message::Text(json) => (json.len(), Some(json)),
            Message::Binary(piece) => (piece.len(), self.add_piece(&piece)?),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => (0, None),
        };
        let now = Instant::now();
        let turn = self.rate.turn_of(bytes, now);
        if turn > now {
            time::sleep_until(turn).await;
        }
        Ok(json)
    }

    /// A long message comes in binary pieces, and ends with the first that is not full.
    fn add_piece(&mut self, piece: &[u8]) -> Result<Option<Utf8Bytes>, Ending> {
        let length = self.pieces.len() + piece.len();
        if length > limits::MESSAGE_BYTES {
            return Err(TOO_LONG);
        }
        if !self.allowance.cover(length) {
            return Err(FULL);
        }
        self.pieces.extend_from_slice(piece);
        if piece.len() == limits::PIECE_BYTES {
            return Ok(None);
        }
        std::mem::take(&mut self.pieces).try_into().map(Some).map_err(|_| NOT_UNDERSTOOD)
    }

    async fn receive(&mut self, json: &str) -> Result<(), Ending> {
        let share = &self.admission.share;
        // A large file can take as long to read as a search.
        let is_long = json.len() > limits::PIECE_BYTES;
        let places = if is_long { &share.long_searches } else { &share.turns };
        let _place = places.acquire().await;
        block_in_place(|| self.session.receive(json)).map_err(|_| NOT_UNDERSTOOD)
    }

    /// Runs the wanted job in place of any other. If it is running already, it runs on.
    fn run_wanted_job(&mut self, answers: &Answers) {
        let wanted = self.session.wanted_job();
        if wanted.map(|wanted| wanted.id) == self.search.as_ref().map(|search| search.id) {
            return;
        }
        let share = self.admission.share.clone();
        self.search =
            wanted.map(|wanted| self.pool.clone().start(wanted.clone(), share, answers.clone()));
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Ending> {
    if sockets::send(socket, message).await { Ok(()) } else { Err(Ending::Gone) }
}
