//! The people at this desk, and what lasts from one of their games to the next.

use connect4_formats::{Colour, Participant, Record, Seat, Settings};
use connect4_rules::{Game, Player, Rules};

/// The people at this desk, and what lasts from one of their games to the next. Looking at some
/// other game or position changes none of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    /// Who is in each seat.
    pub participants: [Participant; 2],
    /// The seat that has black, and so starts a new game.
    pub black: Seat,
    /// The board that they have chosen.
    pub rules: Rules,
    /// How many games each seat had won before the one on the board.
    pub earlier_wins: [usize; 2],
}

impl Sitting {
    /// The sitting that the game in `record` was part of.
    pub fn of(record: &Record) -> Self {
        Self {
            participants: record.participants.clone(),
            black: record.seat_with(Colour::Black),
            rules: record.game.rules(),
            earlier_wins: record.earlier_wins,
        }
    }

    /// The sitting as an empty game, from which [`of`](Self::of) gives it back.
    pub fn to_record(&self) -> Record {
        let record = self.record_of(Game::new(self.rules), Colour::Black);
        Record { earlier_wins: self.earlier_wins, ..record }
    }

    /// The colour of the discs that `seat` has.
    pub(crate) fn colour_of(&self, seat: Seat) -> Colour {
        if seat == self.black { Colour::Black } else { Colour::Red }
    }

    /// `game`, which `first_colour` began, as a game between these people in their own colours.
    pub(crate) fn record_of(&self, game: Game, first_colour: Colour) -> Record {
        let starter = if first_colour == Colour::Black { self.black } else { self.black.other() };
        Record {
            participants: self.participants.clone(),
            starter,
            first_colour,
            ..Record::new(game)
        }
    }

    /// `settings`, with these people and their board in place of the remembered ones.
    pub(crate) fn laid_over(&self, settings: &Settings) -> Settings {
        let [one, two] = &self.participants;
        Settings {
            name1: one.player.name().to_owned(),
            name2: two.player.name().to_owned(),
            player1: one.controller,
            player2: two.controller,
            board: self.rules.into(),
            ..settings.clone()
        }
    }

    /// Gives the seats the names and controllers in `settings`.
    pub(crate) fn reseat(&mut self, settings: &Settings) {
        for (index, participant) in self.participants.iter_mut().enumerate() {
            participant.player = Player::new(settings.names()[index], participant.player.symbol());
            participant.controller = settings.controllers()[index];
        }
    }
}
