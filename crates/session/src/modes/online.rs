//! Playing or watching a game by link. The server decides; the checks here only spare it the
//! requests that it would refuse, and tell which buttons to enable.

use connect4_online::api::{Action, OfferKind};
use connect4_online::{GameLink, Rejection};
use connect4_rules::Side;

use super::sighting::Sighting;
use crate::formats::Record;
use crate::refusal::{require, require_legal};
use crate::{MatchCommand, OnlineRefusal, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Connection {
    Opening,
    Live,
    /// The host is trying again, after a failure with this cause.
    Lost(String),
    /// The server has no such game.
    Missing,
}

#[derive(Debug)]
pub(crate) struct Online {
    pub link: GameLink,
    pub connection: Connection,
    /// `None` until the server has spoken.
    pub sighting: Option<Sighting>,
    /// The name to take a free seat with, without asking.
    pub joins_as: Option<String>,
    /// Whether a request has yet to be answered.
    pub is_asking: bool,
    /// The version that shows what the last request did.
    pub awaited_version: u64,
    /// Whether that request was to cancel the invitation.
    pub has_cancelled: bool,
    /// Whether the server has the game, though it would not let it be followed.
    pub was_looked_up: bool,
    /// The kinds of offer that the opponent has made since the player last acted.
    pub unanswered_offers: Vec<OfferKind>,
    /// The opponent's open offer, as it was last noted.
    noted_offer: Option<OfferKind>,
    /// What is on the board until there is a sighting.
    blank: Record,
}

impl Online {
    pub fn new(link: GameLink, joins_as: Option<String>) -> Self {
        Self {
            link,
            connection: Connection::Opening,
            sighting: None,
            joins_as,
            is_asking: false,
            awaited_version: 0,
            has_cancelled: false,
            was_looked_up: false,
            unanswered_offers: Vec::new(),
            noted_offer: None,
            blank: Record::default(),
        }
    }

    pub fn record(&self) -> &Record {
        self.sighting.as_ref().map_or(&self.blank, |sighting| &sighting.record)
    }

    /// Whether the player has done something that the board does not show yet.
    pub fn is_busy(&self) -> bool {
        let is_behind =
            self.sighting.as_ref().is_some_and(|it| it.state.version < self.awaited_version);
        self.is_asking || (is_behind && self.connection == Connection::Live)
    }

    /// Adds the opponent's offer to the unanswered ones, if it has just been made.
    pub fn note_offer(&mut self) {
        let open = self.sighting.as_ref().and_then(Sighting::opponents_offer).map(|it| it.kind);
        if open != std::mem::replace(&mut self.noted_offer, open) {
            self.unanswered_offers.extend(open.filter(|it| !self.unanswered_offers.contains(it)));
        }
    }

    /// Whether an answer about `kind` may have been meant for another offer. From now on, only
    /// the open one is unanswered.
    pub fn take_doubt_about(&mut self, kind: OfferKind) -> bool {
        let shown =
            std::mem::replace(&mut self.unanswered_offers, Vec::from_iter(self.noted_offer));
        shown.iter().any(|&other| other != kind)
    }

    pub fn check_drop(&self, column: usize) -> Result<(), Refusal> {
        let (sighting, _) = self.seat()?;
        require_playing(sighting)?;
        require(sighting.is_own_turn(), Rejection::WrongTurn.into())?;
        require_legal(&sighting.record.game, column)?;
        require(!self.is_busy(), OnlineRefusal::Busy.into())
    }

    pub fn drop_action(&self, column: usize) -> Action {
        Action::Drop { column: column + 1, ply: self.record().game.moves().len() }
    }

    pub fn check_joining(&self) -> Result<(), Refusal> {
        let sighting = self.live_sighting()?;
        require(sighting.own_side().is_none(), OnlineRefusal::AlreadySeated.into())?;
        require(sighting.has_free_seat(), Rejection::SeatsTaken.into())?;
        require(!self.is_busy(), OnlineRefusal::Busy.into())
    }

    pub fn check(&self, command: MatchCommand) -> Result<(), Refusal> {
        let (sighting, side) = self.seat()?;
        let own_offer = sighting.open_offer().filter(|offer| offer.side.0 == side);
        let opponents_kind = sighting.opponents_offer().map(|offer| offer.kind);
        match command {
            MatchCommand::Resign => require_playing(sighting),
            MatchCommand::Offer(kind) => {
                kind.check(
                    side,
                    sighting.state.status,
                    sighting.state.moves.len(),
                    opponents_kind,
                )?;
                require(own_offer.is_none_or(|it| it.kind != kind), OnlineRefusal::Offered.into())
            }
            MatchCommand::Accept(kind) => {
                require(opponents_kind == Some(kind), Rejection::NoSuchOffer.into())
            }
            MatchCommand::Decline(kind) => {
                let is_open = sighting.open_offer().is_some_and(|offer| offer.kind == kind);
                require(is_open, Rejection::NoSuchOffer.into())
            }
            MatchCommand::Claim => {
                require_playing(sighting)?;
                let can_claim = sighting.state.can_claim && !sighting.is_own_turn();
                require(can_claim, Rejection::TooSoonToClaim.into())
            }
            MatchCommand::Cancel => require(sighting.has_free_seat(), Rejection::SeatsTaken.into()),
        }
    }

    fn live_sighting(&self) -> Result<&Sighting, Refusal> {
        match (&self.connection, &self.sighting) {
            (Connection::Live, Some(sighting)) => Ok(sighting),
            (Connection::Missing, _) => Err(OnlineRefusal::Missing.into()),
            _ => Err(OnlineRefusal::NotConnected.into()),
        }
    }

    fn seat(&self) -> Result<(&Sighting, Side), Refusal> {
        let sighting = self.live_sighting()?;
        Ok((sighting, sighting.own_side().ok_or(OnlineRefusal::Watching)?))
    }
}

impl From<MatchCommand> for Action {
    fn from(command: MatchCommand) -> Self {
        match command {
            MatchCommand::Resign => Self::Resign,
            MatchCommand::Offer(kind) => Self::Offer { kind },
            MatchCommand::Accept(kind) => Self::Accept { kind },
            MatchCommand::Decline(kind) => Self::Decline { kind },
            MatchCommand::Claim => Self::Claim,
            MatchCommand::Cancel => Self::Cancel,
        }
    }
}

fn require_playing(sighting: &Sighting) -> Result<(), Refusal> {
    Ok(sighting.state.status.require_playing()?)
}
