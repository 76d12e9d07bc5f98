//! Reading positions as other programs write them.

mod assumptions;
mod damage;
mod refusals;
mod round_trips;
mod samples;
mod writers;

use connect4_rules::Game;
use connect4_session::formats::{ImportError, ImportHints, Imported, read_game, read_positions};

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

fn try_read(text: &str) -> Result<Imported, ImportError> {
    read_game(text.as_bytes(), &ImportHints::default())
}

#[track_caller]
fn read(text: &str) -> Imported {
    try_read(text).unwrap_or_else(|error| panic!("{error}:\n{text}"))
}

/// Each position in `text`, or its line and its fault.
fn read_all(text: &str, hints: &ImportHints) -> Vec<String> {
    let entries = read_positions(text.lines().map(str::to_owned).collect(), hints).unwrap();
    let describe = |line, result: Result<Imported, ImportError>| match result {
        Ok(imported) => imported.game().to_string(),
        Err(error) => format!("line {line}: {error}"),
    };
    entries.map(|entry| describe(entry.line, entry.result)).collect()
}
