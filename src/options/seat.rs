//! Who a flag puts in a seat.

use std::str::FromStr;

use connect4_desktop::{BotCommand, SeatedBot};
use connect4_formats::{Controller, Seat};

use crate::error::{CliError, CliResult};

/// The value of `--player1` or `--player2`.
#[derive(Clone, PartialEq)]
pub enum SeatFlag {
    /// A person, or the computer.
    BuiltIn(Controller),
    /// A program that speaks UGI.
    Bot(BotCommand),
}

impl SeatFlag {
    /// The controller of `seat`, which the flag is for.
    pub fn controller(&self, seat: Seat) -> Controller {
        match self {
            Self::BuiltIn(controller) => *controller,
            Self::Bot(_) => Controller::Bot(seat),
        }
    }

    /// Starts the bot, if it names one.
    pub fn start_bot(&self) -> CliResult<Option<SeatedBot>> {
        let Self::Bot(command) = self else { return Ok(None) };
        SeatedBot::start(command).map(Some).map_err(CliError::BadInput)
    }
}

impl FromStr for SeatFlag {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match BotCommand::read(text)? {
            Some(command) => Ok(Self::Bot(command)),
            None => text
                .parse()
                .map(Self::BuiltIn)
                .map_err(|error| format!("{error}; or give ugi:COMMAND")),
        }
    }
}
