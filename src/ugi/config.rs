//! The options that a client can set.

use std::ops::RangeInclusive;
use std::time::Duration;

use connect4_engine::{Level, Options};
use connect4_formats::BoardSize;
use connect4_rules::Rules;

use crate::options::MAX_THREADS;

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
    /// From which seed. Without it, each game has its own.
    pub seed: Option<u64>,
    /// For how long, when `go` does not say.
    pub time: Option<Duration>,
    /// With which book.
    pub options: Options,
}

/// An option whose value is a whole number.
struct NumberOption<'a> {
    name: &'static str,
    range: RangeInclusive<usize>,
    value: &'a mut usize,
}

impl Config {
    fn number_options(&mut self) -> [NumberOption<'_>; 5] {
        let option = |name, range, value| NumberOption { name, range, value };
        [
            option("rows", 1..=Rules::MAX_SIDE, &mut self.size.rows),
            option("columns", 1..=Rules::MAX_SIDE, &mut self.size.columns),
            option("connect", Rules::MIN_CONNECT..=Rules::MAX_SIDE, &mut self.size.connect),
            option("threads", 1..=MAX_THREADS, &mut self.threads),
            option("memory", 1..=1 << 20, &mut self.memory),
        ]
    }

    /// The `option` lines of the handshake.
    pub(super) fn announce(&mut self) -> Vec<String> {
        let levels: String = Level::ALL.iter().map(|level| format!(" var {level}")).collect();
        let mut lines =
            vec![format!("option name level type combo default {}{levels}", self.level)];
        for NumberOption { name, range, value } in self.number_options() {
            let (min, max) = range.into_inner();
            lines.push(format!("option name {name} type spin default {value} min {min} max {max}"));
        }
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
            _ => self.set_number(name, text)?,
        }
        Ok(())
    }

    fn set_number(&mut self, name: &str, text: &str) -> Result<(), String> {
        let Some(option) = self.number_options().into_iter().find(|option| option.name == name)
        else {
            return Err(format!("there is no option \"{name}\"; ugi lists them"));
        };
        let Some(number) = text.parse().ok().filter(|number| option.range.contains(number)) else {
            let (min, max) = option.range.into_inner();
            return Err(format!("{name} is a whole number from {min} to {max}"));
        };
        *option.value = number;
        Ok(())
    }

    /// The engine's options as they now stand.
    pub(super) fn engine(&self) -> Options {
        self.options.clone().threads(self.threads).memory_mib(self.memory)
    }
}
