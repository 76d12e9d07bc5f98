//! One side of a match, as the command line names it.

use std::fmt;
use std::str::FromStr;

use connect4_desktop::BotCommand;
use connect4_engine::Level;

/// One side of a match.
#[derive(Clone, Debug)]
pub enum Entrant {
    /// The computer at this level.
    Level(Level),
    /// The computer, at a strength that follows the results of the match.
    Auto,
    /// A program that speaks UGI.
    Program(BotCommand),
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        if let Some(command) = BotCommand::read(text)? {
            return Ok(Self::Program(command));
        }
        let level = text.parse();
        level
            .map(Self::Level)
            .map_err(|levels| format!("give auto, ugi:COMMAND or a level; {levels}"))
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Auto => f.pad("auto"),
            Self::Program(command) => command.fmt(f),
        }
    }
}
