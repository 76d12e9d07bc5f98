//! A bot that plays a person.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use connect4_engine::Watch;
use connect4_rules::Game;
use connect4_session::{Answer, EngineFailure};

use super::{BotCommand, Fault, Program};

/// A bot's time for a move, unless told otherwise.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// How many lines of its stderr fit in a message.
const SHOWN_LINES: usize = 4;

/// A bot that is started afresh whenever it has failed. Clones share the program.
#[derive(Clone)]
pub struct SeatedBot {
    command: BotCommand,
    running: Arc<Mutex<Option<Running>>>,
}

struct Running {
    program: Program,
    /// The game that it was last asked about.
    game: Option<Game>,
}

impl SeatedBot {
    /// Starts the bot, or says why that can't be done.
    pub fn start(command: &BotCommand) -> Result<Self, String> {
        let running = Running { program: Program::start(command, None)?, game: None };
        Ok(Self { command: command.clone(), running: Arc::new(Mutex::new(Some(running))) })
    }

    /// Its move in `game`, or how it failed.
    pub(crate) fn answer(&self, game: &Game, time: Option<Duration>, watch: &Watch) -> Answer {
        let mut slot = self.running();
        let has_same_board = |running: &Running| {
            running.game.as_ref().is_none_or(|last| last.rules() == game.rules())
        };
        let mut running = match slot.take().filter(has_same_board) {
            Some(running) => running,
            // The host may have stopped it for good.
            None if watch.is_cancelled() => return failed(String::new()),
            None => match Program::start(&self.command, None) {
                Ok(program) => Running { program, game: None },
                Err(cause) => return failed(cause),
            },
        };
        match running.choose(game, time.unwrap_or(USUAL_TIME), watch) {
            Ok(column) => {
                *slot = Some(running);
                Answer::Move(column)
            }
            // It goes even if it was only cancelled, because its late answer would pass for the next.
            Err(fault) => failed(message(&fault)),
        }
    }

    /// Ends the program, once any move that it is making has been cancelled.
    pub(crate) fn stop(&self) {
        *self.running() = None;
    }

    fn running(&self) -> MutexGuard<'_, Option<Running>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Running {
    fn choose(&mut self, game: &Game, time: Duration, watch: &Watch) -> Result<usize, Fault> {
        let last_game = self.game.replace(game.clone());
        if !last_game.is_some_and(|last| game.moves().starts_with(last.moves())) {
            self.program.new_game(game.rules(), watch)?;
        }
        self.program.choose(game, time, watch)
    }
}

fn failed(report: String) -> Answer {
    Answer::Failed(EngineFailure::Bot(report))
}

fn message(fault: &Fault) -> String {
    let mut message = format!("The bot {}", fault.cause);
    if !fault.stderr.is_empty() {
        let shown = &fault.stderr[fault.stderr.len().saturating_sub(SHOWN_LINES)..];
        let lines: Vec<&str> = shown.iter().map(|line| line.trim()).collect();
        message += &format!(". Its stderr ends: {}", lines.join(" | "));
    }
    message
}

impl fmt::Debug for SeatedBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.command, f)
    }
}
