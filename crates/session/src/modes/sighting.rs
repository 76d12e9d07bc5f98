//! A game by link as its server last described it.

use std::time::Duration;

use connect4_online::Role;
use connect4_online::api::{Ending, Offer, State, Status};
use connect4_rules::{Player, Side};

use crate::Seat;
use crate::formats::{EarlyEnd, Record};
use crate::names::checked_name;
use crate::words::online::FREE_SEAT;

#[derive(Clone, Debug)]
pub(crate) struct Sighting {
    pub state: State,
    /// The same game, with the host in the first seat.
    pub record: Record,
}

impl Sighting {
    /// `None` if the state is no game, or holds a name that is not safe to show.
    pub fn of(state: State) -> Option<Self> {
        let mut record = Record::new(state.game()?);
        record.starter = if state.host_side.0 == Side::First { Seat::One } else { Seat::Two };
        for side in Side::BOTH {
            let seat = record.seat(side);
            let name = match &state.names[side.index()] {
                Some(name) => checked_name(name).ok()?,
                None => FREE_SEAT,
            };
            record.participants[seat.index()].player =
                Player::new(name, seat.default_player().symbol());
        }
        let loser = state.winner.map(|winner| record.seat(winner.0.opponent()));
        record.early_end = match state.ending {
            None | Some(Ending::Line | Ending::Full) => None,
            Some(Ending::Agreed) => Some(EarlyEnd::Agreed),
            Some(Ending::Resigned) => Some(EarlyEnd::Resigned(loser?)),
            Some(Ending::Time) => Some(EarlyEnd::OutOfTime(loser?)),
            Some(Ending::Abandoned) => Some(EarlyEnd::Abandoned(loser?)),
        };
        Some(Self { state, record })
    }

    /// `None` for someone who only watches.
    pub fn own_side(&self) -> Option<Side> {
        self.state.side.map(|side| side.0)
    }

    pub fn role_of(&self, side: Side) -> Role {
        if side == self.state.host_side.0 { Role::Host } else { Role::Guest }
    }

    pub fn is_own_turn(&self) -> bool {
        self.state.side.is_some() && self.state.to_move == self.state.side
    }

    pub fn has_free_seat(&self) -> bool {
        self.state.status == Status::Waiting
    }

    pub fn open_offer(&self) -> Option<Offer> {
        self.state.offer.filter(|offer| !offer.declined)
    }

    /// The open offer that it is for this player to answer.
    pub fn opponents_offer(&self) -> Option<Offer> {
        self.open_offer().filter(|offer| Some(offer.side.0.opponent()) == self.own_side())
    }

    /// The side whose clock is running.
    pub fn side_on_clock(&self) -> Option<Side> {
        self.state.to_move.filter(|_| self.state.clock_running).map(|side| side.0)
    }

    /// Runs the clock down, for show. Only the server says when it has run out.
    pub fn pass_time(&mut self, time: Duration) {
        if let Some(side) = self.side_on_clock()
            && let Some(clocks) = &mut self.state.clock_ms
        {
            let left = &mut clocks[side.index()];
            *left = left.saturating_sub(time.as_millis() as u64);
        }
    }

    /// How many discs have been dropped since the `earlier` sighting.
    pub fn drops_since(&self, earlier: &Self) -> usize {
        let is_same_round = self.state.round == earlier.state.round;
        let before = if is_same_round { &earlier.state.moves[..] } else { &[] };
        self.state.moves.strip_prefix(before).map_or(0, <[usize]>::len)
    }
}
