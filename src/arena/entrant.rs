//! One side of a match, as the command line names it.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use connect4_engine::Level;
use connect4_session::text::printable;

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
            let level =
                text.parse().map_err(|levels| format!("give ugi:COMMAND or a level; {levels}"))?;
            return Ok(Self::Level(level));
        };
        // A path that exists is taken whole, whatever spaces or backslashes it has.
        if Path::new(command).is_file() {
            return Ok(Self::Program(vec![command.to_owned()]));
        }
        match shell_words::split(command) {
            Ok(words) if !words.is_empty() => Ok(Self::Program(words)),
            _ => Err("after ugi: give a command, with its quotes closed".to_owned()),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Program(words) => write!(f, "ugi:{}", printable(&words.join(" "))),
        }
    }
}
