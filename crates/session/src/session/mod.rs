//! The state that front ends draw.

mod commands;
mod preferences;
mod setup;
mod thinking;

use std::time::Duration;

use connect4_rules::{Game, Notation, Player, Side};

use crate::rounds::{Round, Rounds};
use crate::worker::{Desk, Worker};
use crate::{Dice, Folders, Seat, Settings, text, words};
pub use commands::{Command, Refusal};
pub use setup::Setup;
use thinking::Answer;

/// One sitting at the game: two seats, the games that they play, and the tally.
pub struct Session {
    rounds: Rounds,
    /// These two follow the current round, in [`Session::follow_round`].
    settings: Settings,
    players: [Player; 2],
    keep_names: [bool; 2],
    notation: Notation,
    folders: Option<Folders>,
    drops: usize,
    notice: Option<String>,
    warning: Option<String>,
    worker: Worker<Answer>,
    dice: Dice,
    pace: Duration,
    paused: bool,
}

impl Session {
    /// Sits down to play. The engine starts no sooner than the first command or poll.
    pub fn new(setup: Setup) -> Self {
        let mut dice = Dice::new(setup.seed);
        let mut session = Self {
            players: setup.sitters.each_ref().map(|sitter| sitter.player.clone()),
            rounds: Rounds::new(Round::new(setup.game, setup.sitters, setup.starter, dice.seed())),
            settings: setup.settings,
            keep_names: setup.keep_names,
            notation: setup.notation,
            folders: setup.folders,
            drops: 0,
            notice: None,
            warning: setup.warning,
            worker: Worker::new(Desk::new(setup.engine, setup.time)),
            dice,
            pace: setup.pace,
            paused: false,
        };
        session.follow_round();
        session
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.rounds.current().game
    }

    /// How columns are numbered.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// The seat that plays `side` in this game.
    pub fn seat(&self, side: Side) -> Seat {
        self.rounds.current().seat(side)
    }

    /// The two sides in the order of their seats, so that player 1 can stay on the left.
    pub fn sides_by_seat(&self) -> [Side; 2] {
        Seat::BOTH.map(|seat| Side::after(usize::from(seat != self.seat(Side::First))))
    }

    /// The player of `side` in this game.
    pub fn player(&self, side: Side) -> &Player {
        &self.players[self.seat(side).index()]
    }

    /// Both players, in the order in which they move.
    pub fn players(&self) -> [&Player; 2] {
        Side::BOTH.map(|side| self.player(side))
    }

    /// Whether the computer plays both sides.
    pub fn is_watching(&self) -> bool {
        !self.rounds.current().has_person()
    }

    /// Whose turn it is or how the game ended, in words.
    pub fn status(&self) -> String {
        words::status(self.game(), self.players())
    }

    /// How many games against this opponent the player of `side` has won.
    pub fn wins(&self, side: Side) -> usize {
        self.rounds.wins(self.seat(side))
    }

    /// How many discs have been dropped. It only grows, so a front end can tell a
    /// new disc, which should fall and click, from a board that was swapped in.
    pub fn drops(&self) -> usize {
        self.drops
    }

    /// A short remark on the last command: why it was refused, or the way back.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    /// What the engine is doing, if the players are waiting for it.
    pub fn activity(&self) -> Option<&'static str> {
        self.is_paused().then_some("Paused").or(self.is_thinking().then_some("Thinking…"))
    }

    /// Takes the news of something that failed, such as a file that could not be written.
    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take().as_deref().map(text::printable)
    }

    /// Whether quitting now would throw away a person's game in progress.
    pub fn quitting_loses_game(&self) -> bool {
        self.rounds.current().is_under_way() && !self.is_watching()
    }

    /// After every change: what the engine was doing is stale, and there may be new work.
    fn changed(&mut self) {
        self.worker.cancel();
        self.follow_round();
        self.start_work();
    }

    fn follow_round(&mut self) {
        let Round { game, sitters, .. } = self.rounds.current();
        self.settings.set_players(sitters);
        self.settings.board = game.rules().into();
        self.players = [0, 1].map(|seat| {
            if self.keep_names[seat] { sitters[seat].player.clone() } else { sitters[seat].shown() }
        });
    }
}
