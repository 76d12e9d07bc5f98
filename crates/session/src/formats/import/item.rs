//! A position that has been found, and can be read under any hints.

use connect4_rules::grid::{Caption, Grid, has_word};
use serde_json::Value;

use super::grids::read_grid;
use super::hints::ImportHints;
use super::imported::{Assumption, Reading};
use super::json::{json_in, positions_in};
use super::lines::holds_moves;
use super::one_line::read_position;
use super::values::read_value;

pub(super) struct Item {
    /// The line that it starts on, from 1.
    pub line: usize,
    source: Source,
    /// The words around it. A grid has its own.
    pub words: Box<[Caption]>,
}

pub(super) enum Source {
    Line { text: String, is_alone: bool },
    Value(Value),
    Grid(Box<Grid>),
    Settled(Box<Reading>),
}

impl Item {
    pub fn new(line: usize, source: Source) -> Self {
        Self { line, source, words: Box::default() }
    }

    /// One whose reading no hint can change.
    pub fn settled(line: usize, reading: Reading) -> Self {
        Self::new(line, Source::Settled(Box::new(reading)))
    }

    /// The items on a line, which `is_alone` if the text has no other. JSON may hold several.
    pub fn all_on(
        Caption { line, text }: Caption,
        is_alone: bool,
        hints: &ImportHints,
    ) -> Vec<Self> {
        let json =
            json_in(&text, hints).map(|json| (positions_in(json), text.replacen(json, ";", 1)));
        match json.filter(|(_, beside)| !holds_moves(beside, hints)) {
            Some((Ok(values), beside)) => {
                let mut words = has_word(&beside).then_some(Caption { line, text: beside });
                values
                    .into_iter()
                    .map(|it| Self {
                        line,
                        source: Source::Value(it),
                        words: Box::from_iter(words.take()),
                    })
                    .collect()
            }
            Some((Err(error), _)) => vec![Self::settled(line, Err(error))],
            None => vec![Self::new(line, Source::Line { text, is_alone })],
        }
    }

    /// The position. Words that went with it and did not say whose turn it is are noted.
    pub fn read(&self, hints: &ImportHints) -> Reading {
        let hints = &ImportHints { captions: self.words.to_vec(), ..hints.clone() };
        let (mut imported, words) = match &self.source {
            Source::Line { text, is_alone } => {
                (read_position(text, *is_alone, hints)?, &*self.words)
            }
            Source::Value(value) => (read_value(value, hints)?, &*self.words),
            Source::Grid(grid) => (read_grid(grid, hints)?, &*grid.captions),
            Source::Settled(reading) => ((**reading).clone()?, &*self.words),
        };
        let turn_line = imported.discs.as_ref().and_then(|discs| discs.turn_line);
        let mut lines =
            Vec::from_iter(words.iter().map(|it| it.line).filter(|&it| Some(it) != turn_line));
        lines.extend(imported.has_words.then_some(self.line));
        lines.sort_unstable();
        lines.dedup();
        imported.assumptions.extend((!lines.is_empty()).then_some(Assumption::Words(lines)));
        Ok(imported)
    }
}
