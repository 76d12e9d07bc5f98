//! The small board of a game in the history.

use connect4_formats::{Colour, Record};
use connect4_rules::Cell;
use serde::Serialize;

/// A board that is drawn very small.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Thumbnail {
    /// A text for each row, from the top, with `b` for a black disc, `r` for a red one, and `.` for
    /// none. A page is sent hundreds of these at once, so they must be short.
    pub rows: Vec<String>,
}

impl Thumbnail {
    /// The board of `record`.
    pub fn of(record: &Record) -> Self {
        let rules = record.game.rules();
        let letter = |cell| match record.game.get(cell).map(|it| record.first_colour.of_side(it)) {
            Some(Colour::Black) => 'b',
            Some(Colour::Red) => 'r',
            None => '.',
        };
        let row = |row| (0..rules.columns()).map(|column| letter(Cell { column, row })).collect();
        Self { rows: (0..rules.rows()).map(row).collect() }
    }

    /// Each cell, with the disc in it.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Option<Colour>)> {
        self.rows.iter().enumerate().flat_map(|(row, letters)| {
            letters.chars().enumerate().map(move |(column, letter)| {
                let disc = "br".find(letter).map(|place| Colour::BOTH[place]);
                (Cell { column, row }, disc)
            })
        })
    }
}
