//! The options that a client can set.

use std::ops::RangeInclusive;
use std::time::Duration;

use connect4_engine::{Level, Options};
use connect4_rules::Rules;
use connect4_session::BoardSize;

use crate::cli::MAX_THREADS;

/// How the engine plays.
#[derive(Clone)]
pub struct Config {
    /// How well.
    pub level: Level,
    /// The board of `startpos`. It is set a number at a time, so it may make no game on the way.
    pub size: BoardSize,
    /// On how many threads.
    pub threads: usize,
    /// With a table of how many MiB.
    pub memory: usize,
    /// With what luck. Without it, each game has its own.
    pub seed: Option<u64>,
    /// For how long, when `go` does not say.
    pub time: Option<Duration>,
    /// With which book.
    pub options: Options,
}

impl Config {
    /// The options that are numbers: name, range and value.
    fn numbers(&mut self) -> [(&'static str, RangeInclusive<usize>, &mut usize); 5] {
        [
            ("rows", 1..=Rules::MAX_SIDE, &mut self.size.rows),
            ("columns", 1..=Rules::MAX_SIDE, &mut self.size.columns),
            ("connect", Rules::MIN_CONNECT..=Rules::MAX_SIDE, &mut self.size.connect),
            ("threads", 1..=MAX_THREADS, &mut self.threads),
            ("memory", 1..=1 << 20, &mut self.memory),
        ]
    }

    /// The `option` lines of the handshake.
    pub(super) fn announce(&mut self) -> Vec<String> {
        let levels: String = Level::ALL.iter().map(|level| format!(" var {level}")).collect();
        let mut lines =
            vec![format!("option name level type combo default {}{levels}", self.level)];
        lines.extend(self.numbers().map(|(name, range, value)| {
            format!(
                "option name {name} type spin default {value} min {} max {}",
                range.start(),
                range.end()
            )
        }));
        let seed = self.seed.map_or("random".to_owned(), |seed| seed.to_string());
        lines.push(format!("option name seed type string default {seed}"));
        lines
    }

    /// Sets an option, given in lower case.
    pub(super) fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        match name {
            "level" => self.level = text.parse().map_err(|error| format!("{error}"))?,
            "seed" if text == "random" => self.seed = None,
            "seed" => {
                self.seed = Some(text.parse().map_err(|_| "seed is a whole number, or random")?)
            }
            // What chess engines call it, and so what clients often send.
            "hash" => self.set("memory", text)?,
            _ => {
                let option = self.numbers().into_iter().find(|option| option.0 == name);
                let (_, range, value) =
                    option.ok_or(format!("there is no option \"{name}\"; ugi lists them"))?;
                let number = text.parse().ok().filter(|number| range.contains(number));
                *value = number.ok_or(format!(
                    "{name} is a whole number from {} to {}",
                    range.start(),
                    range.end()
                ))?;
            }
        }
        Ok(())
    }

    /// The engine's options as they now stand.
    pub(super) fn engine(&self) -> Options {
        self.options.clone().threads(self.threads).memory_mib(self.memory)
    }
}
