//! A game with its players.

use connect4_rules::{Game, Player, Side};

use crate::{Controller, Participant, Seat, Settings};

/// A game with its players: all that a saved game holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The board and the moves.
    pub game: Game,
    /// By seat.
    pub participants: [Participant; 2],
    /// The seat that plays the first side.
    pub starter: Seat,
}

impl Record {
    /// `game`, between two people with the usual names.
    pub fn new(game: Game) -> Self {
        let participants = Seat::BOTH.map(|seat| Participant {
            player: seat.default_player(),
            controller: Controller::Human,
        });
        Self { game, participants, starter: Seat::One }
    }

    /// Gives the seats the names and controllers in `settings`.
    pub fn reseat(&mut self, settings: &Settings) {
        for (index, participant) in self.participants.iter_mut().enumerate() {
            participant.player =
                Player::new(settings.names()[index].trim(), participant.player.symbol());
            participant.controller = settings.controllers()[index];
        }
    }

    /// The seat that plays `side`.
    pub fn seat(&self, side: Side) -> Seat {
        if side == Side::First { self.starter } else { self.starter.other() }
    }

    /// The side that `seat` plays.
    pub fn side(&self, seat: Seat) -> Side {
        if seat == self.starter { Side::First } else { Side::Second }
    }

    /// Whoever plays `side`.
    pub fn participant(&self, side: Side) -> &Participant {
        &self.participants[self.seat(side).index()]
    }
}

impl Default for Record {
    fn default() -> Self {
        Self::new(Game::default())
    }
}
