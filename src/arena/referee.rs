//! Plays the games of a match, one at a time.

use std::sync::Arc;
use std::time::Duration;

use connect4_coach::{EngineContext, Fit};
use connect4_desktop::{BotCommand, Fault, Program};
use connect4_engine::Outcome;
use connect4_rules::{Game, Status};

use super::entrant::Entrant;
use super::pairing::Pairing;
use super::protocol_log::ProtocolLog;
use crate::error::{CliError, CliResult};

/// A program's time for a move, unless told otherwise.
pub const PROGRAM_TIME: Duration = Duration::from_millis(100);

/// A game that was played.
pub struct Played {
    /// Its moves.
    pub game: Game,
    /// The entrant who won, if one did.
    pub winner: Option<usize>,
    /// How the loser forfeited, if it did.
    pub fault: Option<Fault>,
}

/// Runs one thread's games. It keeps its programs running between them.
pub struct Referee<'a> {
    entrants: [&'a Entrant; 2],
    engine: EngineContext,
    log: Option<Arc<ProtocolLog>>,
    /// By entrant.
    programs: [Option<Program>; 2],
    /// By entrant, for one that is `auto`.
    fits: [Fit; 2],
}

impl<'a> Referee<'a> {
    /// Creates a referee whose levels play with `engine`.
    pub fn new(
        entrants: [&'a Entrant; 2],
        engine: EngineContext,
        log: Option<Arc<ProtocolLog>>,
    ) -> Self {
        Self { entrants, engine, log, programs: [None, None], fits: [Fit::default(); 2] }
    }

    /// Plays one game. A program that misbehaves loses it, and is started afresh for the next.
    pub fn play(&mut self, pairing: &Pairing) -> CliResult<Played> {
        let played = self.play_moves(pairing)?;
        for (entrant, fit) in self.fits.iter_mut().enumerate() {
            let opponents_outcome = match played.winner {
                Some(winner) if winner == entrant => Outcome::Loss,
                Some(_) => Outcome::Win,
                None => Outcome::Draw,
            };
            *fit = fit.after(opponents_outcome);
        }
        Ok(played)
    }

    fn play_moves(&mut self, pairing: &Pairing) -> CliResult<Played> {
        let mut game = pairing.opening.clone();
        while let Some(side) = game.to_move()
            && !self.engine.watch.is_cancelled()
        {
            let entrant = pairing.entrant(side);
            let choice = match self.entrants[entrant] {
                Entrant::Level(level) => Ok(self.engine.choose(&game, *level, pairing.seed)?),
                Entrant::Auto => {
                    Ok(self.engine.choose_at(&game, self.fits[entrant].strength, pairing.seed)?)
                }
                Entrant::Program(command) => {
                    let is_first_move = game.moves().len() < pairing.opening.moves().len() + 2;
                    self.ask_program(entrant, command, &game, is_first_move)?
                }
            };
            match choice {
                Ok(column) => {
                    game.play(column).map_err(CliError::other)?;
                }
                Err(fault) => {
                    self.programs[entrant] = None;
                    return Ok(Played { game, winner: Some(1 - entrant), fault: Some(fault) });
                }
            }
        }
        let winner = match game.status() {
            Status::Won(side) => Some(pairing.entrant(side)),
            Status::Playing(_) | Status::Tied => None,
        };
        Ok(Played { game, winner, fault: None })
    }

    /// The program's column, or how it lost the game. Only one that can't be started ends the match.
    fn ask_program(
        &mut self,
        entrant: usize,
        command: &BotCommand,
        game: &Game,
        is_first_move: bool,
    ) -> CliResult<Result<usize, Fault>> {
        let program = match &mut self.programs[entrant] {
            Some(program) => program,
            none => {
                let listener = self.log.as_ref().map(|log| log.listener(command));
                none.insert(Program::start(command, listener).map_err(CliError::BadInput)?)
            }
        };
        let watch = &self.engine.watch;
        if is_first_move && let Err(fault) = program.new_game(game.rules(), watch) {
            return Ok(Err(fault));
        }
        Ok(program.choose(game, self.engine.time.unwrap_or(PROGRAM_TIME), watch))
    }
}
