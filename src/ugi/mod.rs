//! The engine's side of the Universal Game Interface.

mod config;
mod go;
mod limits;

use std::io;
use std::thread::{self, JoinHandle};

use connect4_desktop::{Lines, random_seed};
use connect4_engine::{Opponent, Solver, Watch};
use connect4_rules::{Game, Notation, Side, Status};
use connect4_session::text::printable;

use crate::failure::{CliResult, Failure};
use crate::output::say;
pub use config::Config;
use go::Go;
use limits::SearchLength;

/// A `go` that may still be running. It has the opponent, and gives it back.
struct Search {
    thread: JoinHandle<io::Result<Opponent>>,
    watch: Watch,
    is_infinite: bool,
}

struct Server {
    config: Config,
    /// `None` is the empty board of the configured size.
    position: Option<Game>,
    /// For this game, when the client sets none.
    seed: u64,
    search: Option<Search>,
    /// Kept from one search to the next, for its table.
    opponent: Option<Opponent>,
    /// Whether the threads or the memory have been changed since the opponent was made.
    is_opponent_outdated: bool,
}

/// Answers commands on stdin until `quit` or the end of input.
pub fn serve(config: Config) -> CliResult {
    let mut server = Server {
        config,
        position: None,
        seed: random_seed(),
        search: None,
        opponent: None,
        is_opponent_outdated: false,
    };
    for line in Lines::new(io::stdin().lock())? {
        let result = match line? {
            Ok(line) if line.eq_ignore_ascii_case("quit") => return server.stop_search(),
            Ok(line) => {
                server.handle_line(&line.to_lowercase().split_whitespace().collect::<Vec<_>>())
            }
            Err(bad_line) => Err(Failure::bad_input(bad_line)),
        };
        match result {
            Err(Failure::BadInput(cause)) => {
                say(format_args!("info string error: {}", printable(&cause)))?
            }
            result => result?,
        }
    }
    // A script that ends after `go` still gets its answer.
    if server.is_searching_forever() { server.stop_search() } else { server.wait_for_search() }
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
                self.position = None;
                self.seed = random_seed();
            }
            ["setoption", "name", name, "value", value] => self.set_option(name, value)?,
            ["setoption", ..] => {
                return Err(Failure::bad_input("write: setoption name NAME value VALUE"));
            }
            ["position", words @ ..] => self.position = Some(self.read_position(words)?),
            ["query", question] => say(format_args!("response {}", self.answer(question)?))?,
            ["go", words @ ..] => self.go(words)?,
            ["stop"] => self.stop_search()?,
            _ => {
                return Err(Failure::bad_input(
                    "the commands are ugi, isready, setoption, uginewgame, position, query QUESTION, go, stop and quit",
                ));
            }
        }
        Ok(())
    }

    fn set_option(&mut self, name: &str, value: &str) -> CliResult {
        let mut config = self.config.clone();
        config.set(name, value).map_err(Failure::BadInput)?;
        if config.memory != self.config.memory {
            // Reserving costs nothing, and finds out now whether the memory can be had.
            Solver::new(config.engine()).map_err(Failure::bad_input)?;
        }
        if config.memory != self.config.memory || config.threads != self.config.threads {
            self.is_opponent_outdated = true;
        }
        if config.size != self.config.size {
            self.position = None;
        }
        self.config = config;
        Ok(())
    }

    fn empty_board(&self) -> CliResult<Game> {
        self.config.size.rules().map(Game::new).map_err(Failure::bad_input)
    }

    fn game(&self) -> CliResult<Game> {
        self.position.clone().map_or_else(|| self.empty_board(), Ok)
    }

    fn read_position(&self, words: &[&str]) -> CliResult<Game> {
        let start_length = words.iter().position(|&word| word == "moves").unwrap_or(words.len());
        let (start, moves) = words.split_at(start_length);
        let mut game = match start {
            ["startpos"] | ["fen", "startpos"] => self.empty_board()?,
            ["fen", fen @ ..] => Game::from_fen(&fen.join(" "), self.config.size.connect)
                .map_err(Failure::bad_input)?,
            _ => {
                return Err(Failure::bad_input(
                    "write: position startpos, or position fen FEN, and then any moves",
                ));
            }
        };
        for (number, text) in moves.iter().enumerate().skip(1) {
            let refuse = |cause: &dyn std::fmt::Display| {
                Failure::bad_input(format_args!("move {number}: {cause}"))
            };
            let column =
                Notation::ONE_BASED.parse_move(&game, text).map_err(|error| refuse(&error))?;
            game.play(column).map_err(|error| refuse(&error))?;
        }
        Ok(game)
    }

    fn answer(&self, question: &str) -> CliResult<String> {
        let game = self.game()?;
        Ok(match (question, game.status()) {
            ("gameover", _) => game.is_over().to_string(),
            ("p1turn", _) => (Side::after(game.moves().len()) == Side::First).to_string(),
            ("result", Status::Won(side)) => format!("p{}win", side.index() + 1),
            ("result", Status::Tied) => "draw".to_owned(),
            ("result", Status::Playing(_)) => "none".to_owned(),
            _ => return Err(Failure::bad_input("the queries are gameover, p1turn and result")),
        })
    }

    fn go(&mut self, words: &[&str]) -> CliResult {
        let game = self.game()?;
        let length =
            SearchLength::read(words, &game, self.config.time).map_err(Failure::BadInput)?;
        if self.is_searching_forever() {
            return Err(Failure::bad_input("a search is running; send stop first"));
        }
        self.wait_for_search()?;
        if self.is_opponent_outdated {
            self.opponent = None;
            self.is_opponent_outdated = false;
        }
        let mut opponent =
            self.opponent.take().unwrap_or_else(|| Opponent::new(self.config.engine()));

        let watch = Watch::default();
        let is_infinite = matches!(length, SearchLength::Infinite) && !game.is_over();
        let seed = self.config.seed.unwrap_or(self.seed);
        let go = Go { game, level: self.config.level, seed, length, watch: watch.clone() };
        let thread = thread::spawn(move || {
            go.run(&mut opponent)?;
            Ok(opponent)
        });
        self.search = Some(Search { thread, watch, is_infinite });
        Ok(())
    }

    fn is_searching_forever(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.is_infinite)
    }

    /// Has the last search print its `bestmove` now.
    fn stop_search(&mut self) -> CliResult {
        if let Some(search) = &self.search {
            search.watch.cancel();
            search.thread.thread().unpark();
        }
        self.wait_for_search()
    }

    /// Waits for the last search's `bestmove`.
    fn wait_for_search(&mut self) -> CliResult {
        if let Some(search) = self.search.take() {
            let opponent = search.thread.join().map_err(|_| Failure::other("the search failed"))?;
            self.opponent = Some(opponent?);
        }
        Ok(())
    }
}
