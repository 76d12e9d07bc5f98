//! The form that makes a game by link.

use connect4_online::ServerUrl;
use connect4_online::api::{Clock, First, NewGame};
use serde::{Deserialize, Serialize};

use crate::names::checked_name;
use crate::{BoardSize, InvalidSettings, OnlineRefusal, Refusal, Seat, Servers};

/// What the host of a game by link has chosen so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FriendDraft {
    /// The host's name. It may be left empty.
    pub name: String,
    /// The board.
    pub board: BoardSize,
    /// Who starts.
    pub first: First,
    /// The clock, if any.
    pub clock: Option<Clock>,
    /// The server's address as it was typed, where the player has to name one.
    pub server: String,
}

impl FriendDraft {
    /// The clocks to choose from.
    pub(crate) const CLOCKS: [Option<Clock>; 4] = [
        None,
        Some(Clock { seconds: 60, increment: 1 }),
        Some(Clock { seconds: 180, increment: 2 }),
        Some(Clock { seconds: 600, increment: 5 }),
    ];

    /// Where to ask, and for what.
    pub(crate) fn order(&self, servers: &Servers) -> Result<(ServerUrl, NewGame), Refusal> {
        let name = name_or_usual(&self.name, Seat::One)?;
        let BoardSize { rows, columns, connect } = self.board;
        self.board.rules().map_err(|error| Refusal::Settings(InvalidSettings::Board(error)))?;
        let server = match servers {
            Servers::Own(own) => own.clone(),
            Servers::Any if !self.server.trim().is_empty() => {
                ServerUrl::typed(&self.server).map_err(|_| OnlineRefusal::BadAddress)?
            }
            Servers::Any | Servers::None => return Err(OnlineRefusal::NoServer.into()),
        };
        let game = NewGame {
            name,
            first: self.first,
            rows: Some(rows),
            columns: Some(columns),
            connect: Some(connect),
            clock: self.clock,
        };
        Ok((server, game))
    }
}

/// The name that was typed or, if none was, the seat's usual one.
pub(crate) fn name_or_usual(typed: &str, seat: Seat) -> Result<String, Refusal> {
    if typed.trim().is_empty() {
        return Ok(seat.default_player().to_string());
    }
    match checked_name(typed) {
        Ok(name) => Ok(name.to_owned()),
        Err(error) => Err(Refusal::Settings(InvalidSettings::Name(error))),
    }
}
