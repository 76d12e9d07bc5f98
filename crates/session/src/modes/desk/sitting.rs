//! The people at this desk, and what lasts from one of their games to the next.

use connect4_formats::{Colour, Leg, Participant, Record, Rival, Seat, Settings, Tallies};
use connect4_online::Clocks;
use connect4_online::api::Clock;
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
    /// Their clock, which is used only if both are people.
    pub clock: Option<Clock>,
    /// Whether their games on the classic board begin from a fair start.
    pub has_fair_start: bool,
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
            clock: record.clocks.as_ref().map(|clocks| clocks.setting),
            has_fair_start: record.fair_start.is_some(),
            earlier_wins: record.earlier_wins,
        }
    }

    /// The sitting as an empty game, from which [`of`](Self::of) gives it back.
    pub fn to_record(&self) -> Record {
        let record = self.record_of(Game::new(self.rules), self.starter.colour());
        let fair_start = self.has_fair_start.then_some(Leg::First);
        Record { earlier_wins: self.earlier_wins, fair_start, ..record }
    }

    /// `game`, which `first_colour` began, as a game between these people in their own colours.
    pub(crate) fn record_of(&self, game: Game, first_colour: Colour) -> Record {
        Record {
            participants: self.participants.clone(),
            starter: Seat::with_colour(first_colour),
            first_colour,
            clocks: self.clock.and_then(|clock| Clocks::new(clock).ok()),
            ..Record::new(game)
        }
    }

    /// `settings`, with these people, their board and their clock in place of the remembered ones.
    pub(crate) fn laid_over(&self, settings: &Settings) -> Settings {
        let [one, two] = &self.participants;
        Settings {
            name1: one.player.name().to_owned(),
            name2: two.player.name().to_owned(),
            player1: one.controller,
            player2: two.controller,
            starts: self.starter,
            board: self.rules.into(),
            clock: self.clock,
            fair_start: self.has_fair_start,
            ..settings.clone()
        }
    }

    /// Whether other opponents sit in `next`. If one of the two has only been given a name in place
    /// of the usual one, they are still the same pair, unless `tallies` know them by that name.
    pub(crate) fn is_other_pair_than(&self, next: &Self, tallies: &Tallies) -> bool {
        let (old, new) = (&self.participants, &next.participants);
        let is_renamed = [0, 1].map(|seat| Rival::from(&old[seat]) != Rival::from(&new[seat]));
        let is_known = is_renamed.contains(&true) && tallies.of(new).is_some();
        is_known || is_renamed == [true; 2] || !could_be_same_pair(old, new)
    }

    /// Whether `other` has the same board, starter, clock and start.
    pub(crate) fn has_same_terms(&self, other: &Self) -> bool {
        let terms = |it: &Self| (it.rules, it.starter, it.clock, it.has_fair_start);
        terms(self) == terms(other)
    }

    /// Takes all but the tally from `settings`, which have been checked.
    pub(crate) fn follow(&mut self, settings: &Settings) {
        for (index, participant) in self.participants.iter_mut().enumerate() {
            participant.player = Player::new(settings.names()[index], participant.player.symbol());
            participant.controller = settings.controllers()[index];
        }
        self.rules = settings.board.rules().expect("the settings were checked");
        self.starter = settings.starts;
        self.clock = settings.clock;
        self.has_fair_start = settings.fair_start;
    }
}

/// Whether each seat of `new` could hold whoever was in that seat of `old`. Names may have been given
/// since, one at a time, to players who had the usual ones.
pub(super) fn could_be_same_pair(old: &[Participant; 2], new: &[Participant; 2]) -> bool {
    Seat::BOTH.into_iter().all(|seat| new[seat.index()].could_be(&old[seat.index()], seat))
}
