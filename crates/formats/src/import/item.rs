//! An item is the text of one position, found but not yet read. It may be read more than once,
//! such as with its columns counted from 1 and then from 0.

use connect4_rules::grid::{Caption, Grid, has_word};
use serde_json::Value;

use super::error::ImportError;
use super::grids::read_grid;
use super::hints::ImportHints;
use super::imported::{Assumption, Reading};
use super::json::{json_in, positions_in};
use super::line_kinds::holds_moves;
use super::one_line::read_position;
use super::values::read_value;

/// The text of one position.
pub(super) struct Item {
    /// The line that it starts on, from 1.
    pub line: usize,
    source: Source,
    /// The words around it. A grid keeps its own, as its captions.
    pub words: Box<[Caption]>,
}

/// The form that an item is in.
pub(super) enum Source {
    /// One line, which `is_alone` if the text has no other position.
    Line {
        text: String,
        is_alone: bool,
    },
    /// A JSON value or a table's row, or why it could not be parsed.
    Value(Result<Value, ImportError>),
    Grid(Box<Grid>),
    Fixed(Box<Reading>),
}

impl Item {
    pub fn new(line: usize, source: Source) -> Self {
        Self { line, source, words: Box::default() }
    }

    /// An item that has been read already, such as a saved game, and that no hint can change.
    pub fn fixed(line: usize, reading: Reading) -> Self {
        Self::new(line, Source::Fixed(Box::new(reading)))
    }

    /// The items on one line. There is one, unless the line is a JSON list of positions.
    pub fn all_on(
        Caption { line, text }: Caption,
        is_alone: bool,
        hints: &ImportHints,
    ) -> Vec<Self> {
        if let Some(json) = json_in(&text, hints) {
            let beside = text.replacen(json, ";", 1);
            if !holds_moves(&beside, hints) {
                // Any words beside the JSON go with its first position.
                let mut words = has_word(&beside).then_some(Caption { line, text: beside });
                let item = |source| Self { line, source, words: Box::from_iter(words.take()) };
                return positions_in(json).into_iter().map(Source::Value).map(item).collect();
            }
        }
        vec![Self::new(line, Source::Line { text, is_alone })]
    }

    /// The position, with an assumption that lists the lines whose words were passed over.
    pub fn read(&self, hints: &ImportHints) -> Reading {
        let hints = &ImportHints { captions: self.words.to_vec(), ..hints.clone() };
        let mut imported = match &self.source {
            Source::Line { text, is_alone } => read_position(text, *is_alone, hints),
            Source::Value(value) => read_value(value.as_ref().map_err(Clone::clone)?, hints),
            Source::Grid(grid) => read_grid(grid, hints),
            Source::Fixed(reading) => (**reading).clone(),
        }?;
        let words =
            if let Source::Grid(grid) = &self.source { &*grid.captions } else { &self.words };
        // Words that said whose turn it is were used, and not passed over.
        let turn_line = imported.discs.as_ref().and_then(|discs| discs.turn_line);
        let mut lines = Vec::from_iter(words.iter().map(|caption| caption.line));
        lines.retain(|&line| Some(line) != turn_line);
        lines.extend(imported.has_words.then_some(self.line));
        lines.sort_unstable();
        lines.dedup();
        if !lines.is_empty() {
            imported.assumptions.push(Assumption::Words(lines));
        }
        Ok(imported)
    }
}

/// All the items of two lists, each of which is in the order of its lines, in that order.
pub(super) fn merge_by_line(items: Vec<Item>, others: Vec<Item>) -> Vec<Item> {
    let mut merged = Vec::with_capacity(items.len() + others.len());
    let mut others = others.into_iter().peekable();
    for item in items {
        while let Some(earlier) = others.next_if(|other| other.line < item.line) {
            merged.push(earlier);
        }
        merged.push(item);
    }
    merged.extend(others);
    merged
}
