//! A game by link as its server last described it.

use connect4_formats::{EarlyEnd, Record, Seat, checked_name};
use connect4_online::Role;
use connect4_online::api::{Ending, Offer, State, Status};
use connect4_rules::{Player, Side};

/// A game by link as its server last described it.
#[derive(Clone, Debug)]
pub struct LinkGame {
    /// What the server sent.
    pub state: State,
    /// The same game, with the host in the first seat. A free seat has its usual name.
    pub record: Record,
}

impl LinkGame {
    /// `None` if the state is no game, or holds a name that is not safe to show.
    pub(crate) fn of(state: State) -> Option<Self> {
        let mut record = Record::new(state.game()?);
        record.set_starter(if state.host_side.0 == Side::First { Seat::One } else { Seat::Two });
        for side in Side::BOTH {
            let seat = record.seat(side);
            if let Some(name) = &state.names[side.index()] {
                let player = &mut record.participants[seat.index()].player;
                *player = Player::new(checked_name(name).ok()?, player.symbol());
            }
        }
        let loser = state.winner.map(|winner| record.seat(winner.0.opponent()));
        record.early_end = match state.ending {
            None | Some(Ending::Line | Ending::Full) => None,
            // A record has no ending for this. Nothing keeps or counts such a game.
            _ if state.is_called_off() => Some(EarlyEnd::Agreed),
            Some(Ending::Agreed) => Some(EarlyEnd::Agreed),
            Some(Ending::Resigned) => Some(EarlyEnd::Resigned(loser?)),
            Some(Ending::Time) => Some(EarlyEnd::OutOfTime(loser?)),
            Some(Ending::Abandoned) => Some(EarlyEnd::Abandoned(loser?)),
        };
        Some(Self { state, record })
    }

    /// The side that the player has, unless they only watch.
    pub fn own_side(&self) -> Option<Side> {
        self.state.side.map(|side| side.0)
    }

    pub(crate) fn role_of(&self, side: Side) -> Role {
        if side == self.state.host_side.0 { Role::Host } else { Role::Guest }
    }

    /// Whether the player is to move.
    pub fn is_own_turn(&self) -> bool {
        self.state.side.is_some() && self.state.to_move == self.state.side
    }

    /// Whether the host is still waiting for a friend.
    pub fn has_free_seat(&self) -> bool {
        self.state.status == Status::Waiting
    }

    /// The offer that waits for an answer, whoever made it.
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
    pub(crate) fn run_clock(&mut self, milliseconds: u64) {
        if let Some(side) = self.side_on_clock()
            && let Some(clocks) = &mut self.state.clock_ms
        {
            let left = &mut clocks[side.index()];
            *left = left.saturating_sub(milliseconds);
        }
    }

    /// How many discs have been dropped since the `earlier` description.
    pub(crate) fn drops_since(&self, earlier: &Self) -> usize {
        let is_same_round = self.state.round == earlier.state.round;
        let before = if is_same_round { earlier.record.game.played_moves() } else { &[] };
        self.record.game.played_moves().strip_prefix(before).map_or(0, <[usize]>::len)
    }
}
