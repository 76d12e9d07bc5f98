//! What players can do, and why they sometimes can't.

use connect4_rules::{Game, MoveError, Side};
use thiserror::Error;

use super::{HintRequest, Mode, Session};
use crate::rounds::Round;
use crate::{Seat, text, words};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Drops a disc in this column, from 0.
    Drop(usize),
    /// Goes back to a person's last turn or, on an empty board, to the game before.
    /// In study, steps back.
    Undo,
    /// Does again what was undone. In study, steps forward.
    Redo,
    /// Starts again with the same sides.
    NewGame,
    /// Starts again with the sides swapped.
    Rematch,
    /// Stops the computer, or lets it play on.
    TogglePause,
    /// Takes up the unfinished game that is on offer.
    Continue,
    /// Asks for the best column, and why.
    Hint,
    /// Opens the analysis and the review of the game, or closes them.
    Study,
    /// Opens a new puzzle.
    Puzzle,
    /// Leaves the study or the puzzles, for the game as it was.
    Close,
    /// Shows the game as played, after this many moves.
    GoTo(usize),
    /// Shows the next move that changed the result.
    NextMistake,
    /// Shows the line that makes the last move a mistake.
    ShowWhy,
    /// Goes back before a mistake, to find the move.
    TryAgain,
    /// Plays on from the position that is being studied, as a new game.
    PlayFromHere,
}

/// The letter keys, which are the same in every front end. B is [`Session::command_for`]'s.
const KEYS: [(char, Command); 13] = [
    ('u', Command::Undo),
    ('y', Command::Redo),
    ('n', Command::NewGame),
    ('r', Command::Rematch),
    ('p', Command::TogglePause),
    ('c', Command::Continue),
    ('h', Command::Hint),
    ('a', Command::Study),
    ('z', Command::Puzzle),
    ('j', Command::NextMistake),
    ('w', Command::ShowWhy),
    ('t', Command::TryAgain),
    ('f', Command::PlayFromHere),
];

impl Command {
    /// Its letter key, if it has one.
    pub fn key(self) -> Option<char> {
        let listed = KEYS.iter().find(|(_, command)| *command == self).map(|(key, _)| *key);
        listed.or(matches!(self, Self::GoTo(_)).then_some('b'))
    }
}

/// Why a command changed nothing, in words for the player.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    pub(crate) fn new(reason: impl ToString) -> Self {
        Self::verbatim(words::sentence(reason))
    }

    /// For a reason that starts with a file's name, whose case matters.
    pub(crate) fn verbatim(reason: String) -> Self {
        Self(text::printable(&reason))
    }
}

/// Refuses for `reason` unless `condition` holds.
pub(super) fn require(condition: bool, reason: &str) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal::new(reason)) }
}

impl Session {
    /// The command of a letter key, in lower case.
    pub fn command_for(&self, key: char) -> Option<Command> {
        let back_to_the_game = ('b', Command::GoTo(self.place()));
        KEYS.into_iter()
            .chain([back_to_the_game])
            .find(|(letter, _)| *letter == key)
            .map(|(_, command)| command)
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
        match (command, &mut self.mode) {
            (Command::Close, _) | (Command::Study, Mode::Study(_)) => self.mode = Mode::Play,
            (Command::Study, _) => self.open_study(),
            (Command::Puzzle, _) => self.next_puzzle(),
            (Command::Hint, mode) => {
                if let Mode::Puzzle(puzzling) = mode {
                    puzzling.counts = false;
                }
                self.hint = Some(HintRequest { game: self.game().clone(), found: None });
            }
            (Command::NewGame | Command::Rematch, _) | (_, Mode::Play) => {
                self.apply_in_play(command)
            }
            (_, Mode::Study(_)) => self.apply_in_study(command),
            (_, Mode::Puzzle(_)) => self.apply_in_puzzle(command),
        }
        self.changed();
        Ok(())
    }

    fn check(&self, command: Command) -> Result<(), Refusal> {
        match (command, &self.mode) {
            (
                Command::NewGame
                | Command::Rematch
                | Command::Study
                | Command::Puzzle
                | Command::Close,
                _,
            ) => Ok(()),
            (_, Mode::Puzzle(puzzling)) => self.check_in_puzzle(puzzling, command),
            (Command::Hint, _) => {
                require(
                    !self.game().is_over(),
                    "the game is over, so there is no move to hint at",
                )?;
                require(!self.is_thinking(), "it is the computer's turn")
            }
            (_, Mode::Study(study)) => self.check_in_study(study, command),
            (_, Mode::Play) => self.check_in_play(command),
        }
    }

    fn check_in_play(&self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Drop(column) => {
                require(!self.is_paused(), "the computer is paused; resume it to play on")?;
                require(!self.is_thinking(), "it is the computer's turn")?;
                self.check_column(column)
            }
            Command::Undo => require(self.rounds.can_undo(), "nothing to undo"),
            Command::Redo => require(self.rounds.can_redo(), "nothing to redo"),
            Command::TogglePause => {
                require(self.is_computers_turn(), "it is not the computer's turn")
            }
            Command::Continue => {
                require(self.offer().is_some(), "there is no unfinished game to continue")
            }
            _ => Err(Refusal::new("that is only for a review or a puzzle")),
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

    fn apply_in_play(&mut self, command: Command) {
        self.mode = Mode::Play;
        let (starter, empty) = (self.seat(Side::First), Game::new(self.game().rules()));
        let was_paused = std::mem::take(&mut self.paused);
        match command {
            Command::Drop(column) => self.drop_disc(column),
            Command::Undo => self.rounds.undo(),
            Command::Redo => self.drops += self.rounds.redo(),
            Command::NewGame => self.start_next(empty, starter),
            Command::Rematch => self.start_next(empty, starter.other()),
            Command::TogglePause => self.paused = !was_paused,
            Command::Continue => self.take_up_offer(),
            _ => {}
        }
        // Two computers would at once play over what the player stepped back to see.
        self.paused |= matches!(command, Command::Undo | Command::Redo) && self.is_watching();
    }

    pub(super) fn drop_disc(&mut self, column: usize) {
        self.rounds.play(column).expect("the column was checked, or chosen for this very position");
        self.drops += 1;
    }

    /// Starts another game between the same opponents.
    pub(super) fn start_next(&mut self, game: Game, starter: Seat) {
        let round = self.rounds.current().next(game, starter, self.dice.seed());
        self.start(round);
    }

    pub(super) fn start(&mut self, round: Round) {
        let left = self.rounds.current();
        let is_unfinished = left.is_under_way() && left.has_persons_move();
        let is_kept = is_unfinished && self.shelve();
        // Undo comes to the earlier game only when it has taken back the whole of this one.
        let way_back = if is_kept && !round.game.moves().is_empty() {
            "The game that you left is in the history"
        } else {
            "Undo brings back the game that you left"
        };
        self.notice = is_unfinished.then(|| way_back.to_owned());
        self.mode = Mode::Play;
        self.rounds.start(round);
    }
}
