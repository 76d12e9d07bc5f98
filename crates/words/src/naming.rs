//! How sentences name the players, the colours and the columns of one game.

use connect4_engine::Level;
use connect4_formats::{Colour, Controller, DiscSet, EarlyEnd, Participant, Record, Seat};
use connect4_rules::{Notation, Player, Rules, Side, Status};

use crate::{Phrase, msg};

/// A player, as sentences name them.
#[derive(Clone, Debug)]
pub struct NamedPlayer {
    /// What they are called.
    pub name: Phrase,
    /// What stands for their discs in text.
    pub symbol: char,
    /// Whether the name is the computer's, as in "Computer (easy)".
    pub is_computer: bool,
}

impl From<&Player> for NamedPlayer {
    fn from(player: &Player) -> Self {
        Self { name: player_name(player.name()), symbol: player.symbol(), is_computer: false }
    }
}

impl NamedPlayer {
    /// A person by their name, or the computer by its level in a game under `rules`.
    pub fn of(Participant { player, controller }: &Participant, rules: Rules) -> Self {
        if controller.is_person() {
            return player.into();
        }
        let name = msg!("computer-name", level = level_name(*controller, rules));
        Self { name, symbol: player.symbol(), is_computer: true }
    }
}

/// How sentences name the players, the colours and the columns of one game.
#[derive(Clone, Debug)]
pub struct Naming {
    /// The players, in the order in which they move.
    pub players: [NamedPlayer; 2],
    /// How columns are numbered.
    pub notation: Notation,
    /// The colour of the side that moves first.
    pub first_colour: Colour,
    /// What the colours are called.
    pub discs: DiscSet,
}

impl Naming {
    /// The naming for two people, of whom the first has black.
    pub fn of_people(players: &[Player; 2], notation: Notation) -> Self {
        let players = players.each_ref().map(NamedPlayer::from);
        Self { players, notation, first_colour: Colour::Black, discs: DiscSet::BlackRed }
    }

    /// The naming for the game in `record`. A seat that the computer plays is called by its level,
    /// unless that seat `keeps_name`.
    pub fn of_record(record: &Record, keeps_name: [bool; 2], notation: Notation) -> Self {
        let players = Side::BOTH.map(|side| match record.participant(side) {
            participant if keeps_name[record.seat(side).index()] => (&participant.player).into(),
            participant => NamedPlayer::of(participant, record.game.rules()),
        });
        Self { players, notation, first_colour: record.first_colour, discs: DiscSet::BlackRed }
    }

    /// The same, but each player is called by their colour.
    pub fn by_colours(&self) -> Self {
        let mut naming = self.clone();
        for (side, player) in Side::BOTH.into_iter().zip(&mut naming.players) {
            player.name = self.colour_name(self.colour(side)).on_its_own();
            player.is_computer = false;
        }
        naming
    }

    /// The colour of a side's discs.
    pub fn colour(&self, side: Side) -> Colour {
        self.first_colour.of_side(side)
    }

    /// "black", "red" or "yellow"
    pub fn colour_name(&self, colour: Colour) -> Phrase {
        colour_name(colour, self.discs)
    }

    /// Whoever has the discs of `colour`.
    pub fn player_with(&self, colour: Colour) -> &NamedPlayer {
        &self.players[self.first_colour.side_of(colour).index()]
    }

    /// The name of whoever plays `side`.
    pub fn name(&self, side: Side) -> Phrase {
        self.players[side.index()].name.clone()
    }

    /// The same, for sentences that say it often. The computer goes without its level, unless it
    /// plays both sides.
    pub fn short_name(&self, side: Side) -> Phrase {
        let is_computer = |side: Side| self.players[side.index()].is_computer;
        if is_computer(side) && !is_computer(!side) {
            msg!("the-computer")
        } else {
            self.name(side)
        }
    }

    /// The number that people know `column` by.
    pub fn number(&self, column: usize) -> usize {
        self.notation.number(column)
    }

    /// "column 4", or "columns 2, 4 and 5"
    pub fn columns(&self, columns: &[usize]) -> Phrase {
        let numbers = columns.iter().map(|&column| self.number(column).into()).collect();
        msg!("columns", count = columns.len(), numbers = Phrase::list(numbers))
    }

    /// "Ann's turn", "Bo wins!" or "Tied game!". Whoever plays `own_side` is called "you".
    pub fn status(&self, status: Status, own_side: Option<Side>) -> Phrase {
        match status {
            Status::Playing(side) if Some(side) == own_side => msg!("status-own-turn"),
            Status::Playing(side) => msg!("status-turn", player = self.name(side)),
            Status::Won(side) if Some(side) == own_side => msg!("status-own-win"),
            Status::Won(side) => msg!("status-won", player = self.name(side)),
            Status::Tied => msg!("status-tied"),
        }
    }

    /// How the game in `record` ended, if its board does not show that: "Bo resigned". Whoever
    /// plays `own_side` is called "you".
    pub fn early_end(&self, record: &Record, own_side: Option<Side>) -> Option<Phrase> {
        let is_own = |seat| Some(record.side(seat)) == own_side;
        let name = |seat| self.name(record.side(seat));
        Some(match record.early_end? {
            EarlyEnd::Agreed => msg!("ended-agreed"),
            EarlyEnd::Resigned(seat) if is_own(seat) => msg!("ended-own-resigned"),
            EarlyEnd::Resigned(seat) => msg!("ended-resigned", player = name(seat)),
            EarlyEnd::OutOfTime(seat) if is_own(seat) => msg!("ended-own-out-of-time"),
            EarlyEnd::OutOfTime(seat) => msg!("ended-out-of-time", player = name(seat)),
            EarlyEnd::Abandoned(seat) if is_own(seat) => msg!("ended-own-abandoned"),
            EarlyEnd::Abandoned(seat) => msg!("ended-abandoned", player = name(seat)),
        })
    }
}

/// A name as files hold it. Those that the game gave, such as "Player 1", are translated.
pub fn player_name(name: &str) -> Phrase {
    match Seat::BOTH.iter().position(|seat| seat.default_player().name() == name) {
        Some(index) => msg!("usual-name", number = index + 1),
        None if name == Participant::BOT_NAME => msg!("computer-name", level = msg!("level-bot")),
        None => name.into(),
    }
}

/// "black", "red" or "yellow"
pub fn colour_name(colour: Colour, discs: DiscSet) -> Phrase {
    match (colour, discs) {
        (Colour::Black, DiscSet::BlackRed) => msg!("black"),
        (Colour::Black, DiscSet::RedYellow) => msg!("yellow"),
        (Colour::Red, _) => msg!("red"),
    }
}

/// "person", "auto" or "easy". The message's `tip` says what to expect of it. The top level is called
/// perfect only under the `rules` where it never has to guess.
pub fn level_name(controller: Controller, rules: Rules) -> Phrase {
    match controller {
        Controller::Human => msg!("level-human"),
        Controller::Bot(_) => msg!("level-bot"),
        Controller::Auto => msg!("level-auto"),
        Controller::Computer(Level::Random) => msg!("level-random"),
        Controller::Computer(Level::Beginner) => msg!("level-beginner"),
        Controller::Computer(Level::Easy) => msg!("level-easy"),
        Controller::Computer(Level::Medium) => msg!("level-medium"),
        Controller::Computer(Level::Hard) => msg!("level-hard"),
        Controller::Computer(_) if rules == Rules::CLASSIC => msg!("level-perfect"),
        Controller::Computer(_) => msg!("level-strongest"),
    }
}
