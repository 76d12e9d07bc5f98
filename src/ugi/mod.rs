//! The engine's side of the Universal Game Interface.

mod config;
mod go;

use std::io;
use std::thread::{self, JoinHandle};

use connect4_engine::{Opponent, Solver, Watch};
use connect4_rules::{Game, Notation, Side, Status};
use connect4_session::text::{Lines, printable};
use connect4_session::{Dice, read_fen};

use crate::failure::{Failure, Outcome};
use crate::output::say;
pub use config::Config;
use go::{Allowance, Go};

/// A `go` that may still be running. It has the opponent, and gives it back.
struct Search {
    thread: JoinHandle<(Opponent, io::Result<()>)>,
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
    /// With the threads and memory that it was made for.
    opponent: Option<Opponent>,
    made_for: (usize, usize),
}

/// Answers commands on stdin until `quit` or the end of input.
pub fn serve(config: Config) -> Outcome {
    let mut server = Server {
        config,
        position: None,
        seed: Dice::new(None).seed(),
        search: None,
        opponent: None,
        made_for: (0, 0),
    };
    for line in Lines::new(io::stdin().lock()) {
        let line = line?.map(|line| line.to_lowercase());
        let outcome = match line
            .as_deref()
            .map(|line| line.split_whitespace().collect::<Vec<_>>())
            .as_deref()
        {
            Ok(["quit"]) => return server.finish_search(true),
            Ok(words) => server.obey(words),
            Err(bad) => Err(Failure::bad_input(bad)),
        };
        match outcome {
            Err(Failure::BadInput(cause)) => {
                say(format_args!("info string error: {}", printable(&cause)))?
            }
            outcome => outcome?,
        }
    }
    // A script that ends after `go` still gets its answer.
    server.finish_search(server.is_searching_forever())
}

impl Server {
    fn obey(&mut self, words: &[&str]) -> Outcome {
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
            ["uginewgame"] => (self.position, self.seed) = (None, Dice::new(None).seed()),
            ["setoption", "name", name, "value", value] => self.set_option(name, value)?,
            ["setoption", ..] => {
                return Err(Failure::bad_input("write: setoption name NAME value VALUE"));
            }
            ["position", words @ ..] => self.position = Some(self.read_position(words)?),
            ["query", question] => say(format_args!("response {}", self.answer(question)?))?,
            ["go", words @ ..] => self.go(words)?,
            ["stop"] => self.finish_search(true)?,
            _ => {
                return Err(Failure::bad_input(
                    "the commands are ugi, isready, setoption, uginewgame, position, query QUESTION, go, stop and quit",
                ));
            }
        }
        Ok(())
    }

    fn set_option(&mut self, name: &str, value: &str) -> Outcome {
        let mut config = self.config.clone();
        config.set(name, value).map_err(Failure::BadInput)?;
        if config.memory != self.config.memory {
            // Reserving costs nothing, and finds out now whether the memory can be had.
            Solver::new(config.engine()).map_err(Failure::bad_input)?;
        }
        self.position.take_if(|_| config.size != self.config.size);
        self.config = config;
        Ok(())
    }

    fn empty_board(&self) -> Outcome<Game> {
        self.config.size.rules().map(Game::new).map_err(Failure::bad_input)
    }

    fn game(&self) -> Outcome<Game> {
        self.position.clone().map_or_else(|| self.empty_board(), Ok)
    }

    fn read_position(&self, words: &[&str]) -> Outcome<Game> {
        let (start, moves) =
            words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let mut game = match start {
            ["startpos"] | ["fen", "startpos"] => self.empty_board()?,
            ["fen", fen @ ..] => {
                read_fen(&fen.join(" "), self.config.size.connect).map_err(Failure::BadInput)?
            }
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

    fn answer(&self, question: &str) -> Outcome<String> {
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

    fn go(&mut self, words: &[&str]) -> Outcome {
        let game = self.game()?;
        let allowance =
            Allowance::read(words, &game, self.config.time).map_err(Failure::BadInput)?;
        if self.is_searching_forever() {
            return Err(Failure::bad_input("a search is running; send stop first"));
        }
        self.finish_search(false)?;
        let needed = (self.config.threads, self.config.memory);
        let kept = self.opponent.take().filter(|_| self.made_for == needed);
        let mut opponent = kept.unwrap_or_else(|| Opponent::new(self.config.engine()));
        self.made_for = needed;

        let (watch, is_infinite) =
            (Watch::default(), matches!(allowance, Allowance::Infinite) && !game.is_over());
        let go = Go {
            game,
            level: self.config.level,
            seed: self.config.seed.unwrap_or(self.seed),
            allowance,
        };
        let theirs = watch.clone();
        let thread = thread::spawn(move || {
            let printed = go.run(&mut opponent, &theirs);
            (opponent, printed)
        });
        self.search = Some(Search { thread, watch, is_infinite });
        Ok(())
    }

    fn is_searching_forever(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.is_infinite)
    }

    /// Waits for the last search's `bestmove`, having told it to `hurry` or not.
    fn finish_search(&mut self, hurry: bool) -> Outcome {
        let Some(Search { thread, watch, .. }) = self.search.take() else { return Ok(()) };
        if hurry {
            watch.cancel();
            thread.thread().unpark();
        }
        let (opponent, printed) = thread.join().map_err(|_| Failure::other("the search failed"))?;
        self.opponent = Some(opponent);
        Ok(printed?)
    }
}
