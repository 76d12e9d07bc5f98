//! What a page sends: its messages in order, each whole, and no faster than its rate allows.

use std::collections::VecDeque;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket, close_code};

use crate::allowance::Allowance;
use crate::rate::Rate;
use crate::{limits, sockets};

/// Why a session ended.
#[derive(Clone, Copy)]
pub(crate) enum Ending {
    /// The page has gone, or does not answer.
    Gone,
    /// The page is told this code, for which it has its own words.
    Refused(u16),
}

pub(crate) const NOT_UNDERSTOOD: Ending = Ending::Refused(close_code::INVALID);
pub(crate) const FULL: Ending = Ending::Refused(close_code::AGAIN);
pub(crate) const TOO_LONG: Ending = Ending::Refused(close_code::SIZE);

pub(crate) struct Inbox {
    rate: Rate,
    /// The pieces of a long message that have come so far.
    pieces: Vec<u8>,
    /// What was read from the socket while the session was busy.
    waiting: VecDeque<Message>,
    waiting_bytes: usize,
    /// Why the socket ended after the `waiting` messages, if it has.
    ending: Option<Ending>,
}

impl Inbox {
    pub fn new() -> Self {
        Self {
            rate: Rate::new(),
            pieces: Vec::new(),
            waiting: VecDeque::new(),
            waiting_bytes: 0,
            ending: None,
        }
    }

    /// The next thing that the page sent. Nothing is lost if the wait is given up.
    pub async fn next(&mut self, socket: &mut WebSocket) -> Result<Message, Ending> {
        match (self.waiting.pop_front(), self.ending) {
            (Some(message), _) => {
                self.waiting_bytes -= memory_of(&message);
                Ok(message)
            }
            (None, Some(ending)) => Err(ending),
            (None, None) => read(socket).await,
        }
    }

    /// Returns once the socket has ended. The end can be seen only after every earlier message, so
    /// this reads those messages, and keeps them for [`next`](Self::next).
    pub async fn until_ended(&mut self, socket: &mut WebSocket, allowance: &mut Allowance) {
        while self.ending.is_none() {
            if self.waiting_bytes > limits::MESSAGE_BYTES {
                return std::future::pending().await;
            }
            match read(socket).await {
                Ok(_) if !allowance.cover(self.waiting_bytes) => self.ending = Some(FULL),
                Ok(message) => {
                    self.waiting_bytes += memory_of(&message);
                    self.waiting.push_back(message);
                }
                Err(ending) => self.ending = Some(ending),
            }
        }
    }

    pub fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    /// The text in `message`, if it is for the session, once the page's rate allows.
    pub async fn text_of(
        &mut self,
        message: Message,
        allowance: &mut Allowance,
    ) -> Result<Option<Utf8Bytes>, Ending> {
        let (bytes, json) = match message {
            Message::Text(json) => (json.len(), Some(json)),
            Message::Binary(piece) => (piece.len(), self.add_piece(&piece, allowance)?),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => (0, None),
        };
        self.rate.wait_for_turn(bytes).await;
        Ok(json)
    }

    /// A long message comes in binary pieces, and ends with the first that is not full.
    fn add_piece(
        &mut self,
        piece: &[u8],
        allowance: &mut Allowance,
    ) -> Result<Option<Utf8Bytes>, Ending> {
        let length = self.pieces.len() + piece.len();
        if length > limits::MESSAGE_BYTES {
            return Err(TOO_LONG);
        }
        if !allowance.cover(length) {
            return Err(FULL);
        }
        self.pieces.extend_from_slice(piece);
        if piece.len() == limits::PIECE_BYTES {
            return Ok(None);
        }
        std::mem::take(&mut self.pieces).try_into().map(Some).map_err(|_| NOT_UNDERSTOOD)
    }
}

async fn read(socket: &mut WebSocket) -> Result<Message, Ending> {
    // Every error is reported as a long message. After any other, no page is left to hear it.
    socket.recv().await.ok_or(Ending::Gone)?.map_err(|_| TOO_LONG)
}

fn memory_of(message: &Message) -> usize {
    size_of::<Message>() + message.clone().into_data().len()
}

/// Sends a page a `message`. One that does not take it in time has gone.
pub(crate) async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Ending> {
    if sockets::send(socket, message).await { Ok(()) } else { Err(Ending::Gone) }
}
