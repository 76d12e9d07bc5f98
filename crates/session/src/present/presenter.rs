//! What every part of the view is worked out from.

use connect4_coach::Hint;
use connect4_rules::{Game, Player, Side, Status};

use super::keys;
use crate::modes::Online;
use crate::session::{HintStep, Mode};
use crate::view::{KeyBinding, PlayerView};
use crate::words::{self, Voice};
use crate::{Colour, FrontEnd, Session};

pub(super) struct Presenter<'a> {
    pub session: &'a Session,
    /// The game on the board.
    pub game: &'a Game,
    pub front_end: FrontEnd,
    pub voice: Voice,
    /// The keys of the main screen, which buttons name.
    pub keys: Vec<KeyBinding>,
}

impl<'a> Presenter<'a> {
    pub fn new(session: &'a Session) -> Self {
        let record = session.record();
        let presentation = session.presentation;
        let mut players = Side::BOTH.map(|side| {
            if !session.has_players() {
                words::player_by_colour(Colour::Black.of_side(side), session.discs())
            } else if presentation.keeps_name[record.seat(side).index()] {
                record.participant(side).player.clone()
            } else {
                words::shown_player(record.participant(side))
            }
        });
        if let (Mode::Play, Some(own_side)) = (&session.mode, session.play.round().own_side) {
            let names = words::online::you_and_friend(own_side);
            players = [0, 1].map(|index| Player::new(names[index], players[index].symbol()));
        }
        if presentation.front_end == FrontEnd::Page {
            players = players.map(words::game::isolated);
        }
        Self {
            session,
            game: session.game(),
            front_end: presentation.front_end,
            voice: Voice {
                players,
                notation: presentation.notation,
                first_colour: session.first_colour(),
                discs: session.discs(),
            },
            keys: keys::of_main_screen(session),
        }
    }

    /// By colour.
    pub fn player_views(&self) -> [PlayerView; 2] {
        let players = Colour::BOTH.map(|colour| self.voice.player_with(colour));
        players.map(|it| PlayerView { name: it.name().to_owned(), symbol: it.symbol() })
    }

    /// The hint, once it is found, and how much of it is shown.
    pub fn hint(&self) -> Option<(&'a Hint, HintStep)> {
        let request = self.session.shared.hint.as_ref()?;
        Some((request.found.as_ref()?, request.step))
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.session.mode, Mode::Play)
    }

    /// The game by link, while it has the board.
    pub fn online(&self) -> Option<&'a Online> {
        self.session.online.as_ref().filter(|_| matches!(self.session.mode, Mode::Online))
    }

    /// How the game on the board stands. Only the game as played can have ended off the board.
    pub fn game_status(&self) -> Status {
        match self.session.mode {
            Mode::Play | Mode::Online => self.session.record().status(),
            Mode::Study | Mode::Puzzle(_) | Mode::Edit => self.game.status(),
        }
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.game_status(), Status::Playing(_))
    }

    /// The side that is played at this screen, against a friend who is elsewhere.
    pub fn own_side(&self) -> Option<Side> {
        match self.online() {
            Some(online) => online.sighting.as_ref()?.own_side(),
            None => self.session.play.round().own_side.filter(|_| self.is_playing()),
        }
    }

    /// Whether a friend by link is waiting for this player's move.
    pub fn is_own_turn(&self) -> bool {
        self.online().and_then(|online| online.sighting.as_ref()).is_some_and(|it| it.is_own_turn())
    }

    pub fn is_computer_thinking(&self) -> bool {
        self.is_playing() && self.session.play.is_thinking()
    }

    pub fn is_computer_paused(&self) -> bool {
        self.is_playing() && self.session.play.is_paused()
    }

    /// Whether the computer has been paused, or plays both sides and so could be.
    pub fn offers_pause(&self) -> bool {
        let is_watching = !self.session.play.round().has_person();
        self.is_computer_paused() || (self.is_computer_thinking() && is_watching)
    }

    /// What the engine is doing, if the players are waiting for it.
    pub fn activity(&self) -> Option<&'static str> {
        let hint = &self.session.shared.hint;
        let is_hint_pending = hint.as_ref().is_some_and(|hint| hint.found.is_none());
        if self.is_computer_paused() {
            Some(words::game::PAUSED)
        } else if self.is_computer_thinking() || is_hint_pending {
            Some(words::game::THINKING)
        } else {
            None
        }
    }
}
