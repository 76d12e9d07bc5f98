//! Reading positions as other programs write them.

mod accounting;
mod assumptions;
mod damage;
mod refusals;
mod round_trips;
mod samples;
mod surroundings;
mod writers;

use connect4_formats::{Entry, ImportError, ImportHints, Imported, read_game, read_positions};
use connect4_rules::Game;
use connect4_words::Phrase;

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

fn try_read(text: &str) -> Result<Imported, ImportError> {
    read_game(text.as_bytes(), &ImportHints::default())
}

#[track_caller]
fn read(text: &str) -> Imported {
    try_read(text).unwrap_or_else(|error| panic!("{error:?}:\n{text}"))
}

/// Why `text` is refused, in English.
#[track_caller]
fn refusal(text: &str) -> String {
    Phrase::from(&try_read(text).map(|it| it.game().to_fen()).expect_err(text)).to_string()
}

fn entries(text: &str, hints: &ImportHints) -> Vec<Entry> {
    read_positions(text.lines().map(|line| Ok(line.to_owned())), hints.clone()).collect()
}

/// Each position in `text`, or its line and its fault.
fn read_all(text: &str, hints: &ImportHints) -> Vec<String> {
    let describe = |Entry { line, result }| match result {
        Ok(imported) => imported.game().to_string(),
        Err(error) => Phrase::from(&error.at_line(line)).to_string(),
    };
    entries(text, hints).into_iter().map(describe).collect()
}
