//! A game with its players.

use connect4_online::Clocks;
use connect4_rules::{Game, Notation, Player, Side, Status};

use crate::{Colour, Controller, Participant, Seat, Settings};

/// A game with its players: all that a saved game holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The board and the moves.
    pub game: Game,
    /// By seat.
    pub participants: [Participant; 2],
    /// The seat that plays the first side.
    pub starter: Seat,
    /// The colour of the first side.
    pub first_colour: Colour,
    /// The games that each seat had won before this one, against the same opponent.
    pub earlier_wins: [usize; 2],
    /// How it ended, if not on the board.
    pub early_end: Option<EarlyEnd>,
    /// The time that each side has left, if it is played with a clock at one desk.
    pub clocks: Option<Clocks>,
    /// Which of its two games this is, if its given discs are a fair start. On an empty board, this
    /// asks for one to be dealt.
    pub fair_start: Option<Leg>,
    /// Whose game it is here, if it is played by sending links back and forth.
    pub by_message: Option<ByMessage>,
}

/// A fair start is played twice, once from each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leg {
    /// The first time.
    First,
    /// The second time, with the sides swapped.
    Second,
}

/// What one of the two friends in a game by message knows of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByMessage {
    /// The side that is played here.
    pub own_side: Side,
    /// A random number in each of the game's links, which tells it from other games with the same
    /// moves. It is 0 if the links have none.
    pub id: u32,
    /// Whether a move has been sent from here. Until then the side is a guess, since the link that
    /// was opened may have been the player's own.
    pub has_sent: bool,
}

/// An ending that the moves do not show. A seat here is the loser's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyEnd {
    /// The players agreed on a draw.
    Agreed,
    /// The loser gave up.
    Resigned(Seat),
    /// The loser's time ran out.
    OutOfTime(Seat),
    /// The loser had long gone.
    Abandoned(Seat),
}

/// `game` as text that reads back: its moves, after a FEN of any discs whose order is unknown.
pub fn game_as_text(game: &Game, notation: Notation) -> String {
    if game.given_discs() == 0 {
        return notation.format(game);
    }
    let fen = game.rewound(0).to_fen();
    match game.played_moves() {
        [] => fen,
        moves => format!("{fen} moves {}", Notation::ONE_BASED.format_moves(game.rules(), moves)),
    }
}

impl Record {
    /// `game`, between two people with the usual names.
    pub fn new(game: Game) -> Self {
        let participants = Seat::BOTH.map(|seat| Participant {
            player: seat.default_player(),
            controller: Controller::Human,
        });
        Self {
            game,
            participants,
            starter: Seat::One,
            first_colour: Colour::Black,
            earlier_wins: [0; 2],
            early_end: None,
            clocks: None,
            fair_start: None,
            by_message: None,
        }
    }

    /// Whether it began from a position that someone entered.
    pub fn was_entered(&self) -> bool {
        self.game.given_discs() > 0 && self.fair_start.is_none()
    }

    /// Whether the board has any disc, apart from those of a fair start.
    pub fn has_begun(&self) -> bool {
        self.was_entered() || !self.game.played_moves().is_empty()
    }

    /// The side that is played here, if it is a game by message.
    pub fn own_side(&self) -> Option<Side> {
        Some(self.by_message?.own_side)
    }

    /// How the game stands, on the board or off it.
    pub fn status(&self) -> Status {
        match self.early_end {
            None => self.game.status(),
            Some(EarlyEnd::Agreed) => Status::Tied,
            Some(
                EarlyEnd::Resigned(loser) | EarlyEnd::OutOfTime(loser) | EarlyEnd::Abandoned(loser),
            ) => Status::Won(self.side(loser).opponent()),
        }
    }

    /// Whether it has ended, on the board or off it.
    pub fn is_over(&self) -> bool {
        !matches!(self.status(), Status::Playing(_))
    }

    /// A copy with no tally, as a game is kept on its own.
    pub fn without_tally(&self) -> Self {
        Self { earlier_wins: [0; 2], ..self.clone() }
    }

    /// The side with most to learn from it: the only person or, failing that, the loser.
    pub fn learner(&self) -> Option<Side> {
        match (Side::BOTH.map(|side| self.participant(side).controller.is_person()), self.status())
        {
            ([true, false], _) => Some(Side::First),
            ([false, true], _) => Some(Side::Second),
            (_, Status::Won(winner)) => Some(!winner),
            _ => None,
        }
    }

    /// Gives the seats the names and controllers in `settings`. If the game has not begun, those
    /// also say who starts it, and with what clock and what start.
    pub fn reseat(&mut self, settings: &Settings) {
        if self.game.moves().is_empty() {
            self.set_starter(settings.starts);
            self.clocks = settings.clock.and_then(|clock| Clocks::new(clock).ok());
            self.fair_start = settings.fair_start.then_some(Leg::First);
        }
        for (index, participant) in self.participants.iter_mut().enumerate() {
            participant.player =
                Player::new(settings.names()[index].trim(), participant.player.symbol());
            participant.controller = settings.controllers()[index];
        }
    }

    /// Lets `seat` play the first side, in that seat's own colour.
    pub fn set_starter(&mut self, seat: Seat) {
        self.starter = seat;
        self.first_colour = seat.colour();
    }

    /// The seat that plays `side`.
    pub fn seat(&self, side: Side) -> Seat {
        if side == Side::First { self.starter } else { self.starter.other() }
    }

    /// The side that `seat` plays.
    pub fn side(&self, seat: Seat) -> Side {
        if seat == self.starter { Side::First } else { Side::Second }
    }

    /// The seat that has the discs of `colour`.
    pub fn seat_with(&self, colour: Colour) -> Seat {
        self.seat(self.first_colour.side_of(colour))
    }

    /// The colour of the discs that `seat` has.
    pub fn colour_of(&self, seat: Seat) -> Colour {
        self.first_colour.of_side(self.side(seat))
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
