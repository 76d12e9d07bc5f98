//! Playing: the games of a session, their tally, and the computer's turns.

use connect4_coach::Rng;
use connect4_rules::{Game, MoveError};

use super::fallen::FallenDiscs;
use super::round::Round;
use super::rounds::Rounds;
use crate::formats::Record;
use crate::refusal::{require, require_legal};
use crate::{
    BoardCommand, Controller, Job, OnlineRefusal, PlayCommand, Progress, Refusal, Settings,
    StoredGame,
};

/// The game as played. It waits, untouched, while the board is used for study or a puzzle.
#[derive(Debug)]
pub(crate) struct Play {
    rounds: Rounds,
    has_pause_request: bool,
    /// A game that an earlier session left unfinished.
    pub offer: Option<StoredGame>,
}

impl Play {
    pub fn new(first: Round, offer: Option<StoredGame>) -> Self {
        Self { rounds: Rounds::new(first), has_pause_request: false, offer }
    }

    pub fn round(&self) -> &Round {
        self.rounds.current()
    }

    pub fn round_mut(&mut self) -> &mut Round {
        self.rounds.current_mut()
    }

    pub fn game(&self) -> &Game {
        &self.round().record.game
    }

    /// The current round, with the offer that the autosaver may take.
    pub fn round_and_offer(&mut self) -> (&Round, &mut Option<StoredGame>) {
        (self.rounds.current(), &mut self.offer)
    }

    /// Whether the computer is to move, and may.
    pub fn is_thinking(&self) -> bool {
        self.is_computers_turn() && !self.has_pause_request
    }

    /// Whether the computer is to move, and has been told not to.
    pub fn is_paused(&self) -> bool {
        self.is_computers_turn() && self.has_pause_request
    }

    pub fn pause(&mut self) {
        self.has_pause_request = true;
    }

    pub fn check_board(&self, command: BoardCommand) -> Result<(), Refusal> {
        match command {
            BoardCommand::Drop(column) => {
                require(!self.is_paused(), Refusal::ComputerPaused)?;
                require(!self.is_thinking(), Refusal::ComputersTurn)?;
                require(!self.round().record.is_over(), Refusal::IllegalMove(MoveError::GameOver))?;
                require(!self.round().has_move_to_send(), OnlineRefusal::FriendsTurn.into())?;
                require_legal(self.game(), column)
            }
            BoardCommand::Undo => require(self.rounds.can_undo(), Refusal::NothingToUndo),
            BoardCommand::Redo => require(self.rounds.can_redo(), Refusal::NothingToRedo),
        }
    }

    pub fn apply_board(&mut self, command: BoardCommand) -> FallenDiscs {
        let fallen = match command {
            BoardCommand::Drop(column) => return self.drop_disc(column),
            BoardCommand::Undo => {
                self.rounds.undo();
                0
            }
            BoardCommand::Redo => self.rounds.redo(),
        };
        // Two computers would at once play over what the player stepped back to see.
        self.has_pause_request = !self.round().has_person();
        fallen
    }

    pub fn check(&self, command: PlayCommand) -> Result<(), Refusal> {
        match command {
            PlayCommand::TogglePause => {
                require(self.is_computers_turn(), Refusal::NotComputersTurn)
            }
            PlayCommand::Continue => require(self.offer.is_some(), Refusal::NothingToContinue),
        }
    }

    pub fn apply(&mut self, command: PlayCommand, rng: &mut Rng) {
        match command {
            PlayCommand::TogglePause => self.has_pause_request = !self.has_pause_request,
            PlayCommand::Continue => {
                if let Some(offer) = &self.offer {
                    self.start(Round::new(offer.record.clone(), rng.next_seed()));
                }
            }
        }
    }

    pub fn wanted_job(&self, progress: &Progress) -> Option<Job> {
        let round = self.round();
        let game = self.game().clone();
        match round.computer_to_move().filter(|_| !self.has_pause_request)? {
            Controller::Computer(level) => Some(Job::Move { game, level, seed: round.seed }),
            Controller::Bot(bot) => Some(Job::BotMove { game, bot }),
            Controller::Human => None,
            Controller::Auto => {
                let opponent = round.record.participant(!game.to_move()?);
                let person = Some(opponent).filter(|it| it.controller.is_person());
                let fit = person.map(|it| progress.fit(it.player.name())).unwrap_or_default();
                Some(Job::FittedMove { game, strength: fit.strength, seed: round.seed })
            }
        }
    }

    /// Plays a legal column, for a person or the computer.
    pub fn drop_disc(&mut self, column: usize) -> FallenDiscs {
        self.has_pause_request = false;
        self.rounds.play(column);
        1
    }

    /// The game in `record` as the next between the same opponents, who keep their tally.
    pub fn next_round(&self, record: Record, seed: u64) -> Round {
        let participants = self.round().record.participants.clone();
        Round::new(Record { participants, earlier_wins: self.round().wins(), ..record }, seed)
    }

    pub fn start(&mut self, round: Round) {
        self.has_pause_request = false;
        self.rounds.start(round);
    }

    /// Notes that the game just started is the history's `record`, and goes on in its place.
    pub fn continue_kept_game(&mut self, record: Record) {
        self.rounds.continue_kept_game(record);
    }

    /// Notes that the progress no longer has the result of the kept game `record`.
    pub fn forget_result(&mut self, record: &Record) {
        self.rounds.forget_result(record);
    }

    /// Gives the seats of the current game the names and controllers in `settings`.
    pub fn reseat(&mut self, settings: &Settings) {
        self.rounds.current_mut().record.reseat(settings);
    }

    /// Starts the tally again from the current game, for new opponents.
    pub fn reset_tally(&mut self) {
        self.has_pause_request = false;
        self.rounds.current_mut().record.earlier_wins = [0; 2];
    }

    fn is_computers_turn(&self) -> bool {
        self.round().computer_to_move().is_some()
    }
}
