//! What players can do, and why they sometimes can't.

use connect4_rules::{Game, MoveError, Side};
use thiserror::Error;

use super::Session;
use crate::{Seat, words};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Drops a disc in this column, from 0.
    Drop(usize),
    /// Goes back to a person's last turn or, on an empty board, to the game before.
    Undo,
    /// Does again what was undone.
    Redo,
    /// Starts again with the same sides.
    NewGame,
    /// Starts again with the sides swapped.
    Rematch,
    /// Stops the computer, or lets it play on.
    TogglePause,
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

/// Refuses for `reason` unless `condition` holds.
pub(super) fn require(condition: bool, reason: &str) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal::new(reason)) }
}

impl Session {
    /// Whether `command` would be accepted now.
    pub fn allows(&self, command: Command) -> bool {
        self.check(command).is_ok()
    }

    /// Carries out `command`. A refused command changes nothing but the notice.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let verdict = self.check(command);
        self.notice = verdict.as_ref().err().map(Refusal::to_string);
        verdict?;
        self.play(command);
        self.changed();
        Ok(())
    }

    fn check(&self, command: Command) -> Result<(), Refusal> {
        let round = self.rounds.current();
        match command {
            Command::Drop(column) => {
                require(!self.is_paused(), "the computer is paused; resume it to play on")?;
                require(round.level_to_move().is_none(), "it is the computer's turn")?;
                self.check_column(column)
            }
            Command::Undo => require(self.rounds.can_undo(), "nothing to undo"),
            Command::Redo => require(self.rounds.can_redo(), "nothing to redo"),
            Command::TogglePause => {
                require(round.level_to_move().is_some(), "the computer is not playing")
            }
            Command::NewGame | Command::Rematch => Ok(()),
        }
    }

    pub(super) fn check_column(&self, column: usize) -> Result<(), Refusal> {
        self.game().landing_cell(column).map(drop).map_err(|error| {
            Refusal::new(match error {
                MoveError::ColumnFull(_) => {
                    format!("column {} is full", self.notation.number(column))
                }
                MoveError::GameOver => "the game is over: start a new one, or undo".to_owned(),
                _ => format!(
                    "choose a column from {}",
                    words::column_range(self.game().rules(), self.notation)
                ),
            })
        })
    }

    fn play(&mut self, command: Command) {
        let (starter, empty) = (self.seat(Side::First), Game::new(self.game().rules()));
        let was_paused = std::mem::take(&mut self.paused);
        match command {
            Command::Drop(column) => self.drop_disc(column),
            Command::Undo => self.rounds.undo(),
            Command::Redo => self.drops += self.rounds.redo(),
            Command::NewGame => self.start_next(empty, starter),
            Command::Rematch => self.start_next(empty, starter.other()),
            Command::TogglePause => self.paused = !was_paused,
        }
        // Two computers would at once play over what the player stepped back to see.
        self.paused |=
            matches!(command, Command::Undo | Command::Redo) && !self.rounds.current().has_person();
    }

    pub(super) fn drop_disc(&mut self, column: usize) {
        self.rounds.play(column).expect("the column was checked, or chosen for this very position");
        self.drops += 1;
    }

    /// Starts another game between the same opponents.
    pub(super) fn start_next(&mut self, game: Game, starter: Seat) {
        let round = self.rounds.current();
        self.notice =
            round.is_under_way().then(|| "Undo brings back the game that you left".to_owned());
        self.rounds.start(round.next(game, starter, self.dice.seed()));
    }
}
