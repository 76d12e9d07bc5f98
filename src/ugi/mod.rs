//! The engine's side of the Universal Game Interface.

mod config;
mod go;
mod limits;
mod searches;

use std::io;

use connect4_desktop::{Lines, random_seed};
use connect4_engine::{Solver, Watch};
use connect4_formats::text::printable;
use connect4_rules::{Game, Notation, Side, Status};

use crate::error::{CliError, CliResult};
use crate::output::say;
pub use config::Config;
use go::Go;
use limits::SearchLength;
use searches::Searches;

const NO_BOARD: &str = "the last position was refused; send another";

/// The position that a `go` is about.
enum CurrentBoard {
    /// The empty board of the configured size.
    Empty,
    Given(Game),
    /// The last one was refused, so any answer would be about another.
    Refused,
}

struct Server {
    config: Config,
    position: CurrentBoard,
    /// For this game, when the client sets none.
    seed: u64,
    searches: Searches,
    /// Whether the threads or the memory have been changed since the last `go`.
    are_options_new: bool,
}

/// Answers commands on stdin until `quit` or the end of input.
pub fn serve(config: Config) -> CliResult {
    let mut server = Server {
        searches: Searches::start(config.engine())?,
        config,
        position: CurrentBoard::Empty,
        seed: random_seed(),
        are_options_new: false,
    };
    for line in Lines::new(io::stdin().lock())? {
        let result = match line? {
            Ok(line) if line.trim().eq_ignore_ascii_case("quit") => return server.searches.stop(),
            Ok(line) => {
                server.handle_line(&line.to_lowercase().split_whitespace().collect::<Vec<_>>())
            }
            Err(bad_line) => Err(CliError::bad_input(bad_line)),
        };
        match result {
            Err(CliError::BadInput(cause)) => {
                say(format_args!("info string error: {}", printable(&cause)))?
            }
            result => result?,
        }
    }
    // A script that ends after `go` still gets its answer.
    server.searches.finish()
}

impl Server {
    fn handle_line(&mut self, words: &[&str]) -> CliResult {
        match words {
            [] => {}
            ["ugi"] => {
                let identity = format!(
                    "id name Connect 4 {}\nid author The Connect 4 contributors",
                    env!("CARGO_PKG_VERSION")
                );
                say(format_args!("{identity}\n{}\nugiok", self.config.announce().join("\n")))?;
            }
            ["isready"] => say("readyok")?,
            ["uginewgame"] => {
                self.position = CurrentBoard::Empty;
                self.seed = random_seed();
            }
            ["setoption", "name", name, "value", value] => self.set_option(name, value)?,
            ["setoption", ..] => {
                return Err(CliError::bad_input("write: setoption name NAME value VALUE"));
            }
            ["position", words @ ..] => self.set_position(words)?,
            ["query", question @ ..] => self.query(&question.join(" "))?,
            ["go", words @ ..] => self.go(words)?,
            ["stop"] => self.searches.stop()?,
            _ => {
                return Err(CliError::bad_input(
                    "the commands are ugi, isready, setoption, uginewgame, position, query QUESTION, go, stop and quit",
                ));
            }
        }
        Ok(())
    }

    fn set_option(&mut self, name: &str, value: &str) -> CliResult {
        let mut config = self.config.clone();
        config.set(name, value).map_err(CliError::BadInput)?;
        if config.memory != self.config.memory {
            // Reserving costs nothing, and finds out now whether the memory can be had.
            Solver::new(config.engine()).map_err(CliError::bad_input)?;
        }
        if config.memory != self.config.memory || config.threads != self.config.threads {
            self.are_options_new = true;
        }
        if config.size != self.config.size {
            self.position = CurrentBoard::Empty;
        }
        self.config = config;
        Ok(())
    }

    fn set_position(&mut self, words: &[&str]) -> CliResult {
        match self.read_position(words) {
            Ok(game) => self.position = CurrentBoard::Given(game),
            Err(failure) => {
                self.position = CurrentBoard::Refused;
                return Err(failure);
            }
        }
        Ok(())
    }

    fn empty_board(&self) -> CliResult<Game> {
        self.config.size.rules().map(Game::new).map_err(CliError::bad_input)
    }

    fn game(&self) -> CliResult<Game> {
        match &self.position {
            CurrentBoard::Empty => self.empty_board(),
            CurrentBoard::Given(game) => Ok(game.clone()),
            CurrentBoard::Refused => Err(CliError::bad_input(NO_BOARD)),
        }
    }

    fn read_position(&self, words: &[&str]) -> CliResult<Game> {
        let start_length = words.iter().position(|&word| word == "moves").unwrap_or(words.len());
        let (start, moves) = words.split_at(start_length);
        let mut game = match start {
            ["startpos"] | ["fen", "startpos"] => self.empty_board()?,
            ["fen", fen @ ..] => Game::from_fen(&fen.join(" "), self.config.size.connect)
                .map_err(CliError::bad_input)?,
            _ => {
                return Err(CliError::bad_input(
                    "write: position startpos, or position fen FEN, and then any moves",
                ));
            }
        };
        for (number, text) in moves.iter().enumerate().skip(1) {
            let refuse = |cause: &dyn std::fmt::Display| {
                CliError::bad_input(format_args!("move {number}: {cause}"))
            };
            let column =
                Notation::ONE_BASED.parse_move(&game, text).map_err(|error| refuse(&error))?;
            game.play(column).map_err(|error| refuse(&error))?;
        }
        Ok(game)
    }

    /// A client waits for a response, so there is one even without an answer.
    fn query(&self, question: &str) -> CliResult {
        let answer = self.answer(question);
        if let Err(CliError::BadInput(cause)) = &answer {
            say(format_args!("info string error: {cause}"))?;
        }
        Ok(say(format_args!("response {}", answer.as_deref().unwrap_or("unknown")))?)
    }

    fn answer(&self, question: &str) -> CliResult<String> {
        let game = self.game()?;
        Ok(match (question, game.status()) {
            ("gameover", _) => game.is_over().to_string(),
            ("p1turn", _) => (Side::after(game.moves().len()) == Side::First).to_string(),
            ("result", Status::Won(side)) => format!("p{}win", side.index() + 1),
            ("result", Status::Tied) => "draw".to_owned(),
            ("result", Status::Playing(_)) => "none".to_owned(),
            _ => return Err(CliError::bad_input("the queries are gameover, p1turn and result")),
        })
    }

    fn go(&mut self, words: &[&str]) -> CliResult {
        if self.searches.has_endless() {
            return Err(CliError::bad_input("a search is running; send stop first"));
        }
        if let CurrentBoard::Refused = self.position {
            say(format_args!("info string error: {NO_BOARD}"))?;
            return self.searches.add_refusal();
        }
        let game = self.game()?;
        let length =
            SearchLength::read(words, &game, self.config.time).map_err(CliError::BadInput)?;
        let seed = self.config.seed.unwrap_or(self.seed);
        let go = Go { game, level: self.config.level, seed, length, watch: Watch::default() };
        let new_options = self.are_options_new.then(|| self.config.engine());
        self.are_options_new = false;
        self.searches.add(go, new_options)
    }
}
