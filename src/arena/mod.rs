//! Matches between levels and programs.

mod program;
mod tally;

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use connect4_engine::Level;
use connect4_rules::{Game, Rules, Side, Status};
use connect4_session::{Desk, Dice};

use crate::failure::{Failure, Outcome};
use program::{Fault, Program};
pub use tally::Tally;

/// A program's time for a move, unless told otherwise.
pub const PROGRAM_TIME: Duration = Duration::from_millis(100);

/// One side of a match.
#[derive(Clone, Debug)]
pub enum Entrant {
    /// The computer at this level.
    Level(Level),
    /// A program that speaks UGI, with its arguments.
    Program(Vec<String>),
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some(command) = text.strip_prefix("ugi:") else {
            return text
                .parse()
                .map(Self::Level)
                .map_err(|levels| format!("give ugi:COMMAND or a level; {levels}"));
        };
        // A path that exists is taken whole, whatever spaces or backslashes it has.
        let is_path = std::path::Path::new(command).is_file();
        match if is_path { Ok(vec![command.to_owned()]) } else { shell_words::split(command) } {
            Ok(words) if !words.is_empty() => Ok(Self::Program(words)),
            _ => Err("after ugi: give a command, with its quotes closed".to_owned()),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Program(words) => {
                write!(f, "ugi:{}", connect4_session::text::printable(&words.join(" ")))
            }
        }
    }
}

/// A game to be played.
pub struct Pairing {
    /// Where it starts.
    pub opening: Game,
    /// Which entrant has the first side.
    pub first: usize,
    /// The levels' luck.
    pub seed: u64,
}

impl Pairing {
    /// Game `number` of a match, from 0. Each pair of games shares an opening of
    /// `discs` random moves, and swaps the colours.
    pub fn new(match_seed: u64, number: u32, rules: Rules, discs: usize) -> Self {
        let mut dice = Dice::new(Some(match_seed.wrapping_add(u64::from(number / 2))));
        let seeds = [dice.seed(), dice.seed()];
        let mut opening = Game::new(rules);
        for _ in 0..discs {
            let columns: Vec<usize> =
                opening.legal_columns().filter(|&column| is_quiet(&opening, column)).collect();
            let Some(&column) = columns.get(dice.below(columns.len())) else { break };
            opening.play(column).expect("the column is legal");
        }
        Self { opening, first: number as usize % 2, seed: seeds[number as usize % 2] }
    }

    /// The entrant who plays `side`.
    pub fn entrant(&self, side: Side) -> usize {
        (self.first + side.index()) % 2
    }
}

/// Whether `column` neither ends the game nor lets the reply end it.
fn is_quiet(game: &Game, column: usize) -> bool {
    let mut game = game.clone();
    let goes_on = game.play(column).is_ok() && !game.is_over();
    let reply_wins = |reply| {
        game.landing_cell(reply)
            .is_ok_and(|cell| game.completes_line(cell, Side::after(game.moves().len())))
    };
    goes_on && !game.legal_columns().any(reply_wins)
}

/// A game that was played.
pub struct Played {
    /// Its moves.
    pub game: Game,
    /// The entrant who won, if one did.
    pub winner: Option<usize>,
    /// How the loser forfeited, if it did.
    pub fault: Option<Fault>,
}

/// Where one thread plays its games. It keeps its programs running between them.
pub struct Table<'a> {
    entrants: &'a [Entrant; 2],
    desk: Desk,
    programs: [Option<Program>; 2],
}

impl<'a> Table<'a> {
    /// A table where the levels think at `desk`.
    pub fn new(entrants: &'a [Entrant; 2], desk: Desk) -> Self {
        Self { entrants, desk, programs: [None, None] }
    }

    /// Plays one game. A program that misbehaves loses it, and is started afresh for the next.
    pub fn play(&mut self, pairing: &Pairing) -> Outcome<Played> {
        let mut game = pairing.opening.clone();
        let mut is_ready = [false; 2];
        while let Some(side) = game.to_move().filter(|_| !self.desk.watch.is_cancelled()) {
            let entrant = pairing.entrant(side);
            let is_new_game = !std::mem::replace(&mut is_ready[entrant], true);
            match self.choose(entrant, &game, pairing.seed, is_new_game)? {
                Ok(column) => _ = game.play(column).map_err(Failure::other)?,
                Err(fault) => {
                    self.programs[entrant] = None;
                    return Ok(Played { game, winner: Some(1 - entrant), fault: Some(fault) });
                }
            }
        }
        let winner =
            if let Status::Won(side) = game.status() { Some(pairing.entrant(side)) } else { None };
        Ok(Played { game, winner, fault: None })
    }

    fn choose(
        &mut self,
        entrant: usize,
        game: &Game,
        seed: u64,
        is_new_game: bool,
    ) -> Outcome<Result<usize, Fault>> {
        let (limits, Desk { opponent, watch, time }) = (self.desk.limits(), &mut self.desk);
        let command = match &self.entrants[entrant] {
            Entrant::Level(level) => {
                return Ok(Ok(opponent.choose(game, *level, seed, &limits)?.column));
            }
            Entrant::Program(command) => command,
        };
        let program = self.programs[entrant].take().map_or_else(|| Program::start(command), Ok);
        let program = self.programs[entrant].insert(program.map_err(|error| {
            Failure::bad_input(format_args!(
                "{} can't be started: {error}; give its path, as in ugi:./bot",
                command[0]
            ))
        })?);
        let ready = if is_new_game { program.new_game(game.rules(), watch) } else { Ok(()) };
        Ok(ready.and_then(|()| program.choose(game, time.unwrap_or(PROGRAM_TIME), watch)))
    }
}
