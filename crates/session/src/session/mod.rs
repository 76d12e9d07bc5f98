//! The state that front ends draw, and the commands that they send.

use connect4_rules::{Game, MoveError, Notation, Player, Side};
use thiserror::Error;

use crate::rounds::{Round, Rounds, Step};
use crate::{Folders, Seat, Settings, SettingsFile, checked_players, words};

/// What a session starts from.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The settings for this run: the remembered ones, with any flags laid over.
    pub settings: Settings,
    /// The players, by seat.
    pub players: [Player; 2],
    /// The first game, which may be under way.
    pub game: Game,
    /// How columns are numbered.
    pub notation: Notation,
    /// Where to remember things. Without it, nothing is stored.
    pub folders: Option<Folders>,
    /// Something that went wrong on the way here, to tell the players.
    pub warning: Option<String>,
}

impl Default for Setup {
    fn default() -> Self {
        let settings = Settings::default();
        let players = checked_players(settings.names(), Seat::BOTH.map(Seat::default_symbol));
        Self {
            players: players.expect("the default players are valid"),
            settings,
            game: Game::default(),
            notation: Notation::ONE_BASED,
            folders: None,
            warning: None,
        }
    }
}

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Drops a disc in this column, from 0.
    Drop(usize),
    /// Takes back a move or, on an empty board, brings back the game before.
    Undo,
    /// Does again what was undone.
    Redo,
    /// Starts again with the same sides.
    NewGame,
    /// Starts again with the sides swapped.
    Rematch,
}

/// Why a command changed nothing, in words for the player.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    pub(crate) fn new(reason: impl ToString) -> Self {
        Self(words::sentence(reason))
    }
}

/// One sitting at the game: two seats, the games that they play, and the tally.
pub struct Session {
    settings: Settings,
    players: [Player; 2],
    notation: Notation,
    folders: Option<Folders>,
    rounds: Rounds,
    drops: usize,
    notice: Option<String>,
    warning: Option<String>,
}

impl Session {
    /// Sits down to play.
    pub fn new(setup: Setup) -> Self {
        let Setup { settings, players, game, notation, folders, warning } = setup;
        let rounds = Rounds::new(Round::new(game, Seat::One));
        Self { settings, players, notation, folders, rounds, drops: 0, notice: None, warning }
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.rounds.current().game
    }

    /// How columns are numbered.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The seat that plays `side` in this game.
    pub fn seat(&self, side: Side) -> Seat {
        self.rounds.current().seat(side)
    }

    /// The player of `side` in this game.
    pub fn player(&self, side: Side) -> &Player {
        &self.players[self.seat(side).index()]
    }

    /// Both players, in the order in which they move.
    pub fn players(&self) -> [&Player; 2] {
        Side::BOTH.map(|side| self.player(side))
    }

    /// Whose turn it is or how the game ended, in words.
    pub fn status(&self) -> String {
        words::status(self.game(), self.players())
    }

    /// How many games of this sitting the player of `side` has won.
    pub fn wins(&self, side: Side) -> usize {
        let seat = self.seat(side);
        self.rounds.so_far().iter().filter(|round| round.winner() == Some(seat)).count()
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

    /// Takes the news of a file that could not be read or written.
    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    /// Whether quitting now would throw away a game in progress.
    pub fn quitting_loses_game(&self) -> bool {
        !self.game().is_over() && !self.game().moves().is_empty()
    }

    /// Whether `command` would be accepted now.
    pub fn allows(&self, command: Command) -> bool {
        self.check(command).is_ok()
    }

    /// Carries out `command`. A refused command changes nothing but the notice.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let verdict = self.check(command);
        self.notice = verdict.as_ref().err().map(Refusal::to_string);
        verdict?;
        let starter = self.seat(Side::First);
        match command {
            Command::Drop(column) => {
                self.rounds.play(column).map_err(Refusal::new)?;
                self.drops += 1;
            }
            Command::Undo => drop(self.rounds.undo()),
            Command::Redo => self.drops += usize::from(self.rounds.redo() == Some(Step::Move)),
            Command::NewGame => self.start_new(starter),
            Command::Rematch => self.start_new(starter.other()),
        }
        Ok(())
    }

    /// Puts `settings` in force, and remembers what changed. Another board size
    /// starts a new game, which can be undone.
    pub fn change_settings(&mut self, settings: Settings) -> Result<(), Refusal> {
        settings.check().map_err(Refusal::new)?;
        let before = std::mem::replace(&mut self.settings, settings);
        for (player, name) in self.players.iter_mut().zip(self.settings.names()) {
            *player = Player::new(name.trim(), player.symbol());
        }
        if self.settings.board != before.board {
            self.start_new(self.seat(Side::First));
        }
        if let Some(folders) = self.folders.as_ref().filter(|_| before != self.settings)
            && let Err(error) = SettingsFile::new(folders).remember(&before, &self.settings)
        {
            let folder = folders.config.display();
            self.warning =
                Some(format!("The settings apply now, but can't be saved in {folder}: {error}"));
        }
        Ok(())
    }

    fn check(&self, command: Command) -> Result<(), Refusal> {
        let reason = match command {
            Command::Drop(column) => match self.game().landing_cell(column) {
                Ok(_) => return Ok(()),
                Err(MoveError::ColumnFull(_)) => {
                    format!("Column {} is full", self.notation.number(column))
                }
                Err(MoveError::GameOver) => "The game is over: start a new one, or undo".to_owned(),
                Err(_) => {
                    let range = words::column_range(self.game().rules(), self.notation);
                    format!("Choose a column from {range}")
                }
            },
            Command::Undo if !self.rounds.can_undo() => "Nothing to undo".to_owned(),
            Command::Redo if !self.rounds.can_redo() => "Nothing to redo".to_owned(),
            _ => return Ok(()),
        };
        Err(Refusal(reason))
    }

    fn start_new(&mut self, starter: Seat) {
        let unfinished = !self.game().is_over() && !self.game().moves().is_empty();
        self.notice = unfinished.then(|| "Undo brings back the game that you left".to_owned());
        let rules = self.settings.board.rules().unwrap_or(self.game().rules());
        self.rounds.start(Round::new(Game::new(rules), starter));
    }
}
