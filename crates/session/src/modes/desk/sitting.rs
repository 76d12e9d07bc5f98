//! The people at this desk, and what lasts from one of their games to the next.

use connect4_formats::{Colour, Participant, Record, Rival, Seat, Settings, Tallies};
use connect4_rules::{Game, Player, Rules};

/// The people at this desk, and what lasts from one of their games to the next. Looking at some
/// other game or position changes none of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    /// Who is in each seat.
    pub participants: [Participant; 2],
    /// The seat that starts a new game.
    pub starter: Seat,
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
            starter: record.starter,
            rules: record.game.rules(),
            earlier_wins: record.earlier_wins,
        }
    }

    /// The sitting as an empty game, from which [`of`](Self::of) gives it back.
    pub fn to_record(&self) -> Record {
        let record = self.record_of(Game::new(self.rules), self.starter.colour());
        Record { earlier_wins: self.earlier_wins, ..record }
    }

    /// `game`, which `first_colour` began, as a game between these people in their own colours.
    pub(crate) fn record_of(&self, game: Game, first_colour: Colour) -> Record {
        Record {
            participants: self.participants.clone(),
            starter: Seat::with_colour(first_colour),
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
            starts: self.starter,
            board: self.rules.into(),
            ..settings.clone()
        }
    }

    /// Whether other opponents sit in `next`. If one of the two has only been given a name in place
    /// of the usual one, they are still the same pair, unless `tallies` know them by that name.
    pub(crate) fn is_other_pair_than(&self, next: &Self, tallies: &Tallies) -> bool {
        let in_seat = |seat: Seat| [self, next].map(|it| &it.participants[seat.index()]);
        let is_renamed =
            |seat| matches!(in_seat(seat), [old, new] if Rival::from(old) != Rival::from(new));
        let is_replaced = |seat| matches!(in_seat(seat), [old, new] if !new.could_be(old, seat));
        let is_known =
            Seat::BOTH.into_iter().any(is_renamed) && tallies.of(&next.participants).is_some();
        is_known
            || Seat::BOTH.into_iter().any(is_replaced)
            || Seat::BOTH.into_iter().all(is_renamed)
    }

    /// Gives the seats the names and controllers in `settings`.
    pub(crate) fn reseat(&mut self, settings: &Settings) {
        for (index, participant) in self.participants.iter_mut().enumerate() {
            participant.player = Player::new(settings.names()[index], participant.player.symbol());
            participant.controller = settings.controllers()[index];
        }
    }
}
